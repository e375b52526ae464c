import { boardCells } from '../core/boardCells';
import { problem } from '../core/Problem';
import type { Random } from '../core/Random';
import { Grid, GRID_SIDES, type GridState } from './Grid';
import { SHAPES, TRIANGLES, type ShapeName } from './shapes';

const SIDE = 5;
const EMPTY = '.';

/** The position of a `board` parameter, or else one triangle. Throws a Problem for a bad or finished board. */
export function openingGrid(board: string | undefined, random: Random, finest?: ShapeName): GridState {
  const shapes = board === undefined ? oneTriangle(random) : parseBoard(board);
  const grid = { ...Grid.of(shapes), ...(finest && { finest }) };
  if (!new Grid(grid).canMove) throw problem('boardFinished', {});
  return grid;
}

function oneTriangle(random: Random): (ShapeName | undefined)[] {
  const shapes = Array<ShapeName | undefined>(SIDE * SIDE).fill(undefined);
  shapes[random.below(shapes.length)] = random.pick(TRIANGLES);
  return shapes;
}

function parseBoard(board: string): (ShapeName | undefined)[] {
  return boardCells(board, GRID_SIDES).map((value) => {
    const shape = SHAPES.find((name) => name === value);
    if (!shape && value !== EMPTY) throw problem('boardCell', { value });
    return shape;
  });
}
