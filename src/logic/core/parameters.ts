import { problem } from './Problem';
import type { Deal } from './Deal';

export function oneOf<Choice extends string>(
  parameter: string,
  value: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((candidate) => candidate === value);
  if (choice === undefined) throw problem('badChoice', { parameter, value, choices });
  return choice;
}

export interface NumberRange {
  least: number;
  most: number;
  usual: number;
}

export function numberParameter({ parameters }: Deal, parameter: string, range: NumberRange): number {
  const value = parameters[parameter];
  if (value === undefined) return range.usual;
  const { least, most } = range;
  if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
  throw problem('badNumber', { parameter, value, least, most });
}

/** The cells of a `board` parameter, which must make a square with one of the given sides. */
export function boardCells(board: string, sizes: readonly number[]): string[] {
  const cells = board.split(',').map((cell) => cell.trim().toUpperCase());
  if (!sizes.includes(Math.sqrt(cells.length))) throw problem('boardSize', { cells: cells.length, sizes });
  return cells;
}

/** Refuses parameters that mean something only in another mode. */
export function onlyInMode(mode: string, deal: Deal, parameters: readonly string[]): void {
  const parameter = parameters.find((name) => name in deal.parameters);
  if (parameter !== undefined && deal.mode !== mode) throw problem('otherMode', { parameter, mode });
}
