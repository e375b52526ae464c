import { at } from '../../src/logic/helpers/at';

/** Processor time rather than the clock's, so that other programs disturb the figures less. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function timed<Result>(work: () => Result): { result: Result; ms: number } {
  const start = cpuMs();
  const result = work();
  return { result, ms: cpuMs() - start };
}

export function spread(times: readonly number[]): string {
  const sorted = [...times].sort((one, other) => one - other);
  const ms = (share: number): string => `${at(sorted, Math.ceil(share * sorted.length) - 1).toFixed(1)} ms`;
  return `median ${ms(0.5)}, 99th percentile ${ms(0.99)}, worst ${ms(1)}`;
}
