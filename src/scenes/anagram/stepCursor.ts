import { RACK_SIZE } from '../../logic/anagram/state';
import { STEP, type Direction } from '../../logic/geometry/direction';

/** The rack's place that an arrow leads to. Left and right wrap round, and up and down stop at the edge. */
export function stepCursor(
  from: number | undefined,
  direction: Direction,
  columns: number,
  tiles = RACK_SIZE,
): number {
  if (from === undefined) return 0;
  const { x, y } = STEP[direction];
  const next = from + x + y * columns;
  if (y === 0) return (next + tiles) % tiles;
  return next < 0 ? from : Math.min(next, tiles - 1);
}
