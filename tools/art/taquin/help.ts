import { BRASS, BRASS_STAR, INK, WALNUT } from '../../../src/objects/taquin/marks';
import { arrow, HAND, sparkles, WHITE } from '../pieces';
import { box, disc, faded, line, put, shape, svg } from '../svg';
import { cat } from './host';
import { SHADOW } from './table';
import { block } from './toy';

const PINS = [-163, 163].flatMap((x) => [-163, 160].map((y) => disc(x, y, 6, BRASS.face)));
const FRAME =
  faded(0.25, box(-168, -162, 356, 356, 28, SHADOW)) +
  box(-178, -170, 356, 354, 28, WALNUT.dark) +
  box(-178, -178, 356, 352, 28, WALNUT.face) +
  line('M-140-172H140M-172-140V130', WALNUT.light, 5) +
  box(-154, -154, 308, 308, 14, INK) +
  PINS.join('');

/** Three by three, with `gap` drawn where the tiles have a 0. */
function toy(tiles: number[], gap: string): string {
  const cells = tiles.map((tile, cell) =>
    put((cell % 3) * 100 - 100, Math.floor(cell / 3) * 100 - 100, tile ? block(tile, 3) : gap),
  );
  return put(0, 0, FRAME + cells.join(''), { scale: 0.37 });
}

const STAR = shape(BRASS_STAR.outline, BRASS.dark, 4) + shape(BRASS_STAR.outline, BRASS.face);

export const help = svg(
  480,
  150,
  box(0, 0, 480, 150, 0, '#e6a560'),
  faded(0.25, shape('M0 0H70L120 150H0ZM84 0H210L260 150H134Z', '#fff3c4')),
  line('M0 44H480M0 112H480', '#cc8642', 1.5),
  put(88, 73, toy([1, 2, 3, 4, 5, 6, 7, 0, 8], ''), { turn: -3 }),
  put(90, 110, arrow(WHITE), { turn: 177, scale: 0.9 }),
  put(132, 112, HAND, { turn: -40, scale: 0.85 }),
  put(193, 73, arrow(INK), { scale: 1.4 }),
  put(298, 73, toy([1, 2, 3, 4, 5, 6, 7, 8, 0], STAR), { turn: 3 }),
  put(424, 140, cat('won'), { scale: 0.44 }),
  sparkles(WHITE, [214, 22, 0.9], [384, 18, 0.7]),
);
