import type { Ghosts } from './Ghosts';
import { moveHero } from './hero';
import { streamSpeed, type Pace } from './levels';
import type { Maze } from './Maze';
import { nearestCell, type Mover } from './mover';
import type { CoinChaseEvent, PieceEvent } from './sights';
import type { CoinChaseState } from './state';

/** One tick's way for the hero and then the chasers, and what the pieces did meanwhile. */
export function moveEveryone(maze: Maze, state: CoinChaseState, pace: Pace, pack: Ghosts): CoinChaseEvent[] {
  const event = (type: PieceEvent, mover: Mover): CoinChaseEvent => ({
    type,
    cell: maze.point(nearestCell(maze, mover)),
    points: 0,
  });
  const met = moveHero(maze, state, pace.hero, streamSpeed(pace)).map((type) => event(type, state.hero));
  const roused = pack.move(pace.ghosts, streamSpeed(pace));
  return [...met, ...roused.map((ghost) => event(ghost.name === 'echo' ? 'echo' : 'stir', ghost))];
}
