import { DIRECTIONS, type Direction } from '../../geometry/direction';
import { Positions, type Position } from './Positions';
import type { PuzzleState } from './Puzzle';

/** No level can reach more positions than this, which keeps advice quick. It also ends the search of an altered save. */
export const MOST_POSITIONS = 4000;

/** The next move of a shortest win, or `undo` where the position can no longer be won. Undefined once it is won. */
export function advise(state: PuzzleState): Direction | 'undo' | undefined {
  const positions = new Positions(state);
  if (positions.isWon(positions.start)) return undefined;
  // A Map is visited in the order that it was filled, so this is a breadth-first search.
  const firstMoves = new Map<Position, Direction | undefined>([[positions.start, undefined]]);
  for (const [position, firstMove] of firstMoves) {
    if (firstMoves.size > MOST_POSITIONS) break;
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      const next = positions.after(position, direction);
      if (next === undefined || firstMoves.has(next)) continue;
      const move = firstMove ?? DIRECTIONS[direction];
      if (positions.isWon(next)) return move;
      firstMoves.set(next, move);
    }
  }
  return 'undo';
}
