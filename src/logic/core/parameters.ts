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

export function numberParameter({ parameters }: Deal, parameter: string, range: NumberRange): number {
  const value = parameters[parameter];
  if (value === undefined) return range.usual;
  const { least, most } = range;
  // A percent sign or the end of a sentence may follow.
  const number = Number(/^\s*(\d+)\W*$/.exec(value)?.[1]);
  if (number >= least && number <= most) return number;
  throw problem('badNumber', { parameter, value, least, most });
}

/**
 * The cells of a `board` parameter, which must make a square with one of the given sides. Any usual separator
 * will do, and any usual mark for an empty cell becomes a full stop.
 */
export function boardCells(board: string, sizes: readonly number[]): string[] {
  const cellsOf = (text: string): string[] => text.toUpperCase().match(/[^\s,;/|[\](){}]+/g) ?? [];
  const spaced = board.replace(/\b-\b/g, ' ');
  const plain = cellsOf(spaced);
  const cells = [
    // A full stop straight after the last cell ends a sentence.
    cellsOf(spaced.replace(/([\w)])\.$/, '$1')),
    // An empty cell may be left out between commas.
    spaced.split(',').flatMap((cell) => cellsOf(cell.trim() || '.')),
    // Cells may run together, in one string or in one for each row.
    plain.length === 1 || plain.every(({ length }) => length === plain.length)
      ? plain.join('').split('')
      : [],
  ].find(({ length }) => sizes.includes(Math.sqrt(length)));
  if (!cells) throw problem('boardSize', { cells: plain.length, sizes });
  return cells.map((cell) => cell.replace(/^[-_*X]$/, '.'));
}

/** Refuses parameters that mean something only in another mode. */
export function onlyInMode(mode: string, deal: Deal, parameters: readonly string[]): void {
  const parameter = parameters.find((name) => name in deal.parameters);
  if (parameter !== undefined && deal.mode !== mode) throw problem('otherMode', { parameter, mode });
}
