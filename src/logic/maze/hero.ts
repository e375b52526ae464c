import { OPPOSITE, type Direction } from '../geometry/direction';
import type { Maze } from './Maze';
import { advance, CELL, turnBack } from './mover';
import type { Hero } from './state';

/** A turn asked for this far past its corner is still made, by stepping back to it. */
export const LATE_TURN = CELL / 3;

export function steer(maze: Maze, hero: Hero, direction: Direction): void {
  hero.wanted = direction;
  if (direction === hero.facing) return;
  const openHere = maze.leadsOn(hero.cell, direction);
  if (hero.progress === 0) {
    if (openHere) hero.facing = direction;
  } else if (direction === OPPOSITE[hero.facing] || (openHere && hero.progress <= LATE_TURN)) {
    turnBack(maze, hero);
  }
}

export function isMoving(maze: Maze, hero: Hero): boolean {
  return maze.leadsOn(hero.cell, hero.facing);
}

export function moveHero(maze: Maze, hero: Hero, speed: number): void {
  if (!isMoving(maze, hero) || !advance(maze, hero, speed)) return;
  if (maze.leadsOn(hero.cell, hero.wanted)) hero.facing = hero.wanted;
  if (!isMoving(maze, hero)) hero.progress = 0;
}

/** He looks round a corner just before he takes it, which also hides the step back of a late turn. */
export function gaze(maze: Maze, { cell, facing, progress, wanted }: Hero): Direction {
  return progress >= CELL - LATE_TURN && maze.leadsOn(maze.beside(cell, facing), wanted) ? wanted : facing;
}
