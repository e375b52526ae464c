import { OPPOSITE, type Direction } from '../geometry/direction';
import type { Maze } from './Maze';
import { advance, CELL, nearestCell, turnBack } from './mover';
import { SWITCH } from './pieces';
import type { PieceEvent } from './sights';
import type { CoinChaseState, Hero } from './state';

/** A turn asked for this far past its corner is still made, by stepping back to it. */
export const LATE_TURN = CELL / 3;

export function steer(maze: Maze, { hero, swapped }: CoinChaseState, direction: Direction): void {
  const { cell, facing, progress } = hero;
  const isBack = direction === OPPOSITE[facing];
  // A turn against the current is not kept for later, when it would come as a surprise.
  if (isBack && progress > 0 && !maze.leadsOn(maze.beside(cell, facing), direction, swapped)) return;
  hero.wanted = direction;
  if (direction === facing) return;
  const openHere = maze.leadsOn(cell, direction, swapped);
  if (progress === 0) {
    if (openHere) hero.facing = direction;
  } else if (isBack || (openHere && progress <= LATE_TURN && maze.twin(cell) === undefined)) {
    turnBack(maze, hero);
  }
}

export function isMoving(maze: Maze, { hero, swapped }: CoinChaseState): boolean {
  return hero.progress > 0 || maze.leadsOn(hero.cell, hero.facing, swapped);
}

/** A bend in a stream, or the mouth of a burrow, turns him. A wish that this has made stale is dropped. */
function carry(hero: Hero, way: Direction): void {
  if (hero.wanted === hero.facing || hero.wanted === OPPOSITE[way]) hero.wanted = way;
  hero.facing = way;
}

/** At the middle of a cell. Returns whether that took him through a burrow. */
function arrive(maze: Maze, { hero, swapped }: CoinChaseState): boolean {
  const twin = maze.twin(hero.cell);
  hero.cell = twin ?? hero.cell;
  const isOpen = (way: Direction): boolean => maze.leadsOn(hero.cell, way, swapped);
  const exits = twin === undefined ? [] : [hero.facing, ...maze.ways(twin)];
  const onward = maze.flow(hero.cell) ?? exits.find(isOpen);
  if (isOpen(hero.wanted)) hero.facing = hero.wanted;
  else if (onward) carry(hero, onward);
  if (!isOpen(hero.facing)) hero.progress = 0;
  return twin !== undefined;
}

/** One tick's way, and what he met on it. */
export function moveHero(maze: Maze, state: CoinChaseState, speed: number, inStream: number): PieceEvent[] {
  const { hero } = state;
  const wasAfloat = maze.flow(nearestCell(maze, hero)) !== undefined;
  const events: PieceEvent[] = [];
  if (isMoving(maze, state) && advance(maze, hero, wasAfloat ? inStream : speed) && arrive(maze, state))
    events.push('burrow');
  const cell = nearestCell(maze, hero);
  if (maze.flow(cell) && !wasAfloat) events.push('stream');
  if (maze.cells[cell] !== SWITCH) {
    delete state.pressed;
  } else if (state.pressed !== cell) {
    state.pressed = cell;
    state.swapped = !state.swapped;
    events.push('switch');
  }
  return events;
}

/** He looks round a corner just before he takes it, which also hides the step back of a late turn. */
export function gaze(maze: Maze, { hero, swapped }: CoinChaseState): Direction {
  const { cell, facing, progress, wanted } = hero;
  return progress >= CELL - LATE_TURN && maze.leadsOn(maze.beside(cell, facing), wanted, swapped)
    ? wanted
    : facing;
}
