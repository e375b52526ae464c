import { at } from '../../../src/logic/helpers/at';
import { BUILDS, type Build } from './builds';

export interface Row extends Record<Build, string> {
  name: string;
  target: string;
  /** Undefined for a figure that is only reported. */
  passes?: boolean | undefined;
  note?: string;
}

export function row<Value>(
  name: string,
  { ours, release1 }: Record<Build, Value>,
  show: (value: Value) => string,
  target = '',
  meets?: (value: Value) => boolean,
): Row {
  return { name, ours: show(ours), release1: show(release1), target, passes: meets?.(ours) };
}

/** By nearest rank, so it is always one of the values. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return at(sorted, Math.ceil(share * sorted.length) - 1);
}

/** The medians of several runs, where ours may be at most `share` of release 1's. */
export function shareRow(name: string, all: Record<Build, number[]>, unit: string, share: number): Row {
  const medians = { ours: percentile(all.ours, 0.5), release1: percentile(all.release1, 0.5) };
  const show = (value: number): string => `${value.toFixed(0)}${unit}`;
  const runs = BUILDS.map((build) => all[build].map(Math.round).join(' ')).join(' against ');
  const meets = (value: number): boolean => value <= share * medians.release1;
  const note = medians.release1 > 0 ? `${(medians.ours / medians.release1).toFixed(2)}×: ${runs}` : runs;
  return { ...row(name, medians, show, `${share.toFixed(2)}×`, meets), note };
}

export const HEADING: Row = { name: '', ours: 'Ours', release1: 'Release 1', target: 'Target' };

export function print({ name, ours, release1, target, passes, note = '' }: Row): void {
  const verdict = passes === undefined ? '' : passes ? 'pass' : 'MISS';
  const cells = [
    name.padEnd(38),
    ours.padStart(9),
    release1.padStart(9),
    target.padStart(9),
    verdict.padEnd(4),
  ];
  console.log([...cells, note].join('  ').trimEnd());
}
