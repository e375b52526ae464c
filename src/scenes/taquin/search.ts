import { quickSolve, solveInSlices } from '../../logic/taquin/solver';

export interface Question {
  tiles: readonly number[];
  columns: number;
  /** Any solution will do. */
  quick?: boolean;
}

export function* search({ tiles, columns, quick }: Question): Generator<void, number[]> {
  return quick ? quickSolve(tiles, columns) : yield* solveInSlices(tiles, columns);
}
