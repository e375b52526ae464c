import { TRIANGLES, type ShapeName } from '../shapes';
import type { PuzzleState } from './Puzzle';

function count({ grid, queue }: PuzzleState, ...shapes: ShapeName[]): number {
  return [...grid.cells.map((piece) => piece?.shape), ...queue].filter(
    (shape) => shape && shapes.includes(shape),
  ).length;
}

const pairsOfTriangles = (state: PuzzleState): number => Math.floor(count(state, ...TRIANGLES) / 2);
const yellowsToCome = (state: PuzzleState): number => count(state, 'Y') + pairsOfTriangles(state);

/** Every way to win makes the same number of joins. */
export const joinsLeft = (state: PuzzleState): number =>
  pairsOfTriangles(state) + Math.floor(yellowsToCome(state) / 2);

/** One of the squares that are left when there is nothing more to join. */
export interface Target {
  shape: 'R' | 'Y';
  isMade: boolean;
}

/** The reds, with any that were there from the start, and then the odd yellow, which is known only at the end. */
export function targets(state: PuzzleState): Target[] {
  const [made, yellows] = [count(state, 'R'), yellowsToCome(state)];
  const reds = Array.from({ length: made + Math.floor(yellows / 2) }, (_, red): Target => ({
    shape: 'R',
    isMade: red < made,
  }));
  return yellows % 2 ? [...reds, { shape: 'Y', isMade: joinsLeft(state) === 0 }] : reds;
}
