import type { CoinChase } from './CoinChase';
import { nearestCell } from './mover';
import { sideOf, SIDES, type Side } from './rush/halves';

/** Whether a rival is among the same walls as the player, and so would not seem to fly through them. */
export function isInSight(rival: CoinChase, { maze, state }: CoinChase): boolean {
  if (rival.state.maze === state.maze) return true;
  if (!state.rush) return false;
  const isAlike = (side: Side): boolean =>
    Array.from(maze.cells).every(
      (mark, cell) => sideOf(cell) !== side || (mark === 'B') === (rival.maze.cells[cell] === 'B'),
    );
  const side = sideOf(nearestCell(rival.maze, rival.state.hero));
  return side ? isAlike(side) : SIDES.some(isAlike);
}
