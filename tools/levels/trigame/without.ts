import type { Fixture } from '../../../src/logic/trigame/puzzle/fixtures';
import type { PuzzleState } from '../../../src/logic/trigame/puzzle/Puzzle';

/** A level with one kind of fixture taken away: from one cell, or from all. A piece that was in ice stays. */
export function without(start: PuzzleState, fixture: Fixture, cell?: number): PuzzleState {
  const rest = (cells: number[] = []): number[] => cells.filter((each) => each !== (cell ?? each));
  if (fixture === 'queue') return { ...start, queue: [] };
  if (fixture === 'turntables') return { ...start, turntables: rest(start.turntables) };
  return { ...start, grid: { ...start.grid, [fixture]: rest(start.grid[fixture]) } };
}
