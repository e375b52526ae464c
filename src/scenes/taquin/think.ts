import { solveInSlices } from '../../logic/taquin/solver';

export interface Position {
  tiles: readonly number[];
  columns: number;
}

export const think = ({ tiles, columns }: Position): Generator<void, number[]> =>
  solveInSlices(tiles, columns);
