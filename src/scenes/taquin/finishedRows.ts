import { inRows } from '../../logic/helpers/inRows';

/** The rows, counted from 0, whose tiles are all at home. The last has the gap, and so is never among them. */
export function finishedRows(tiles: readonly number[], columns: number): number[] {
  const atHome = tiles.map((tile, cell) => tile === cell + 1);
  return inRows(atHome, columns).flatMap((row, index) => (row.every(Boolean) ? [index] : []));
}
