import type { PlainShape } from '../../../src/logic/trigame/shapes';
import { facetsOf } from '../../../src/objects/trigame/facets';
import { BRASS, GLASS_OF, LEAD } from '../../../src/objects/trigame/glass';
import { palette } from '../../../src/palette';
import { lettering } from '../borrowed';
import { arrow, grid, points, sparkles, WHITE } from '../pieces';
import { box, put, shape, svg } from '../svg';

const SOCKET = box(-21, -21, 42, 42, 3, '#1c3a74');
const FRAME =
  box(-71, -25, 142, 52, 7, BRASS.dark) +
  box(-71, -26, 142, 52, 7, BRASS.face) +
  box(-67.5, -23, 135, 46, 4, LEAD);

/** Traced in whole numbers, which are shorter, and then scaled to a cell. */
function piece(name: PlainShape): string {
  const facets = facetsOf(name).map(({ points, colour }) =>
    shape(
      `M${points.map(({ x, y }) => `${Math.round(x * 100)} ${Math.round(y * 100)}`).join(' ')}Z`,
      colour,
      1,
    ),
  );
  return put(0, 0, facets.join(''), { scale: 0.2 });
}

function joining(y: number, left: PlainShape, right: PlainShape, result: PlainShape, score: number): string {
  const slide = put(0, 0, arrow(palette.text), { turn: 180, scale: 0.9 });
  const row = [piece(left), slide, piece(right)].map((content) => SOCKET + content);
  return [
    put(118, y, FRAME + grid([row]), { scale: 1.32 }),
    put(254, y, lettering('=', 56, palette.quiet)),
    put(328, y, piece(result), { scale: 1.45 }),
    sparkles(WHITE, [357, y - 26, 1], [299, y + 26, 0.8]),
    put(414, y, points(score, GLASS_OF[result].pale), { scale: 1.2 }),
  ].join('');
}

export const help = svg(480, 150, joining(36, 'TL', 'BR', 'Y', 2), joining(113, 'Y', 'Y', 'R', 8));
