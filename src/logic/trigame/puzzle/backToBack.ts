import type { Grid } from '../Grid';
import { joined } from '../shapes';

/** Whether two halves of a square touch by their short edges, where they look as if they should join. */
export function hasHalvesBackToBack({ cells, side }: Grid): boolean {
  return cells.some((piece, cell) => {
    const [right, below] = [cell % side < side - 1 ? cells[cell + 1] : undefined, cells[cell + side]];
    // They would join if they changed places.
    return (
      (piece && right && joined(right.shape, piece.shape, 'left') === 'Y') ||
      (piece && below && joined(below.shape, piece.shape, 'up') === 'Y')
    );
  });
}
