import type { PuzzleState } from './Puzzle';

/** What the Journey's second to fifth chapters bring. */
export const FIXTURES = ['rocks', 'turntables', 'ice', 'queue'] as const;
export type Fixture = (typeof FIXTURES)[number];

export function cellsWith({ grid, turntables, entry }: PuzzleState, fixture: Fixture): number[] {
  if (fixture === 'queue') return entry === null ? [] : [entry];
  return fixture === 'turntables' ? turntables : (grid[fixture] ?? []);
}

export const fixturesOf = (state: PuzzleState): Fixture[] =>
  FIXTURES.filter((fixture) => cellsWith(state, fixture).length > 0);
