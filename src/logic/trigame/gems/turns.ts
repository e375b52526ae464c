import { at } from '../../helpers/at';
import { lines, type Grid } from '../Grid';
import type { Turn } from '../moves';
import { isTriangle, joined, TRIANGLES } from '../shapes';

/** Each triangle to each of its other three shapes, clockwise from the one that it has. */
export function everyTurn({ cells }: Grid): Turn[] {
  return cells.flatMap((piece, cell) => {
    if (!piece || !isTriangle(piece.shape)) return [];
    const place = TRIANGLES.indexOf(piece.shape);
    return [1, 2, 3].map((quarters) => ({ cell, to: at(TRIANGLES, (place + quarters) % TRIANGLES.length) }));
  });
}

/**
 * On a full board with no move: the turns that begin a shortest way out, if `rescues` can pay for one.
 * Only neighbours can join there, and any two triangles can be made to with two turns.
 */
export function freeingTurns(grid: Grid, rescues: number): Turn[] {
  const ways = waysOut(grid);
  const fewest = Math.min(rescues, ...ways.map(({ length }) => length));
  const useful = ways.filter(({ length }) => length === fewest).flat();
  return everyTurn(grid).filter(({ cell, to }) =>
    useful.some((turn) => turn.cell === cell && turn.to === to),
  );
}

/** For each two triangles side by side, and each way in which they could join, the turns that it takes. */
function waysOut({ side, cells }: Grid): Turn[][] {
  const holdsTriangle = (cell: number): boolean => TRIANGLES.some((shape) => shape === cells[cell]?.shape);
  return (['left', 'up'] as const).flatMap((direction) => {
    const partners = TRIANGLES.flatMap((ahead) =>
      TRIANGLES.filter((behind) => joined(ahead, behind, direction)).map((behind) => [ahead, behind]),
    );
    return lines(side, direction)
      .flatMap((line) => line.slice(1).map((cell, place) => [at(line, place), cell]))
      .filter((pair) => pair.every(holdsTriangle))
      .flatMap((pair) =>
        partners.map((shapes) =>
          pair
            .map((cell, index) => ({ cell, to: at(shapes, index) }))
            .filter(({ cell, to }) => cells[cell]?.shape !== to),
        ),
      );
  });
}
