import { problem } from './Problem';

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
  return cells.map((cell) => cell.replace(/^[-_*]$/, '.'));
}
