import { buildPatterns, type Patterns } from './patterns';
import { quickSolve } from './quickSolve';
import { Search } from './Search';
import { checkPosition, solvesOptimally } from './tiles';

export { quickSolve };

const STEPS_PER_SLICE = 200_000;

/** The tables of each size, kept from their first slice on so that a dropped search wastes none of them. */
const tables = new Map<string, { building: Generator<void, Patterns>; built?: Patterns }>();

/**
 * The tiles to slide, in order: the fewest where `solvesOptimally`, and a quick solution elsewhere.
 * Throws a `Problem` for a board that is malformed or cannot be solved.
 */
export function solve(tiles: readonly number[], columns: number): number[] {
  const slices = solveInSlices(tiles, columns);
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}

/** `solve`, yielding after every ten milliseconds or so of work. To cancel it, stop calling `next`. */
export function* solveInSlices(tiles: readonly number[], columns: number): Generator<void, number[]> {
  const start = [...tiles];
  checkPosition(start, columns);
  if (!solvesOptimally(columns, start.length / columns)) return quickSolve(start, columns);
  const search = new Search(start, columns, yield* patternsFor(columns, start.length));
  for (;;) {
    const solution = search.advance(STEPS_PER_SLICE);
    if (solution) return solution;
    yield;
  }
}

export function* patternsFor(columns: number, cells: number): Generator<void, Patterns> {
  const size = [columns, cells].join();
  const table = tables.get(size) ?? { building: buildPatterns(columns, cells) };
  tables.set(size, table);
  while (!table.built) {
    const slice = table.building.next();
    if (slice.done) table.built = slice.value;
    yield;
  }
  return table.built;
}
