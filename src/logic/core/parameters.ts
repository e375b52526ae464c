import { problem } from './Problem';
import type { Deal } from './Deal';

/** An id without what varies as people write it: case, accents, spaces and punctuation. */
export function idOf(written: string): string {
  return written
    .toLowerCase()
    .replace('×', 'x')
    .normalize('NFD')
    .replace(/[^\p{L}\d]/gu, '');
}

export function oneOf<Choice extends string>(
  parameter: string,
  value: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((candidate) => idOf(candidate) === idOf(value));
  if (choice === undefined) throw problem('badChoice', { parameter, value, choices });
  return choice;
}

export interface NumberRange {
  least: number;
  most: number;
  usual: number;
}

export function numberParameter(
  { parameters }: Pick<Deal, 'parameters'>,
  parameter: string,
  range: NumberRange,
): number {
  const value = parameters[parameter];
  if (value === undefined) return range.usual;
  const { least, most } = range;
  // A percent sign or the end of a sentence may follow.
  const number = Number(/^\s*(\d+)\W*$/.exec(value)?.[1]);
  if (number >= least && number <= most) return number;
  throw problem('badNumber', { parameter, value, least, most });
}

/** Refuses parameters that mean something only in another mode. */
export function onlyInMode(mode: string, deal: Deal, parameters: readonly string[]): void {
  const parameter = parameters.find((name) => name in deal.parameters);
  if (parameter !== undefined && deal.mode !== mode) throw problem('otherMode', { parameter, mode });
}
