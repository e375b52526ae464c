import { DIRECTIONS, type Direction } from '../../geometry/direction';
import { Positions, type Position } from './Positions';
import type { PuzzleState } from './Puzzle';

/** No level can reach more positions than this, which keeps advice quick. It also ends the search of an altered save. */
export const MOST_POSITIONS = 4000;

/** The moves of a shortest win: none once it is won, and undefined where the position can no longer be. */
export function shortestWin(state: PuzzleState): Direction[] | undefined {
  const positions = new Positions(state);
  if (positions.isWon(positions.start)) return [];
  // A Map is visited in the order that it was filled, so this is a breadth-first search.
  const ways = new Map<Position, Direction[]>([[positions.start, []]]);
  for (const [position, way] of ways) {
    if (ways.size > MOST_POSITIONS) break;
    for (const [index, direction] of DIRECTIONS.entries()) {
      const next = positions.after(position, index);
      if (next === undefined || ways.has(next)) continue;
      if (positions.isWon(next)) return [...way, direction];
      ways.set(next, [...way, direction]);
    }
  }
  return undefined;
}

/** The next move of a shortest win, or `undo` where the position can no longer be won. Undefined once it is won. */
export function advise(state: PuzzleState): Direction | 'undo' | undefined {
  const way = shortestWin(state);
  return way ? way[0] : 'undo';
}
