// Echo makes no choices: it stands where the hero stood some seconds ago.
import { TICKS_PER_SECOND } from '../core/Countdown';
import type { Point } from '../geometry/direction';
import { squared, squaredDistance } from './Grid';
import type { Maze } from './Maze';
import { footprint, fromFootprint, nearestCell, position } from './mover';
import type { CoinChaseState, Ghost } from './state';

/** How far each Echo is behind the one before it, and the first behind the hero. */
export const ECHO_TICKS = 2 * TICKS_PER_SECOND;
const REST_TICKS = 5 * TICKS_PER_SECOND;
/** In cells. It never appears nearer to the hero than this. */
const ROOM_TO_APPEAR = 3;

export function moveEchoes(maze: Maze, state: CoinChaseState): void {
  const echoes = state.ghosts.filter(({ name }) => name === 'echo');
  if (echoes.length === 0) return;
  const trail = [footprint(state.hero), ...(state.trail ?? []).slice(0, echoes.length * ECHO_TICKS)];
  state.trail = trail;
  echoes.forEach((echo, index) => {
    const print = trail[(index + 1) * ECHO_TICKS];
    if (echo.wait) echo.wait--;
    if (print === undefined || echo.wait) return;
    const then = fromFootprint(print);
    if (echo.state === 'asleep') {
      if (squaredDistance(position(maze, then), position(maze, state.hero)) < squared(ROOM_TO_APPEAR)) return;
      echo.state = state.frightLeft > 0 ? 'frightened' : 'chase';
    }
    Object.assign(echo, then);
  });
}

/** The cells between an Echo and the one before it, or the hero. They show before it first appears, as a warning. */
export function wayAhead(maze: Maze, { ghosts, trail = [] }: CoinChaseState, echo: Ghost): Point[] {
  const rank = ghosts.filter(({ name }) => name === 'echo').indexOf(echo);
  const prints = echo.wait ? [] : trail.slice(rank * ECHO_TICKS, (rank + 1) * ECHO_TICKS).reverse();
  const cells = new Set(prints.map((print) => nearestCell(maze, fromFootprint(print))));
  return [...cells].map((cell) => maze.point(cell));
}

/** An Echo that is eaten has no eyes to run home: it is there at once, and rests. */
export function silence(echo: Ghost): void {
  Object.assign(echo, { cell: echo.nest, progress: 0, state: 'asleep', wait: REST_TICKS });
}
