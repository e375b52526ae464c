import { palette, tones } from '../../../src/palette';
import { HAND, ring, WHITE } from '../pieces';
import { box, disc, line, put, shape, svg } from '../svg';

const balloon = [
  line('M-7 8-3 18M7 8 3 18', palette.ground, 1),
  shape('M-6 11C-24-6-10-17 0-17S24-6 6 11Z', tones.red.face),
  shape('M-2 11C-9-6-4-17 0-17S9-6 2 11Z', palette.text),
  box(-4, 16, 8, 6, 2, tones.orange.edge),
].join('');

function landscape(extra: string): string {
  return [
    box(0, 0, 216, 142, 14, '#8fd8f7'),
    disc(30, 28, 14, tones.yellow.face),
    line('M66 36h34M78 28h10', WHITE, 13),
    shape('M0 104 46 60 84 92 122 70 176 110V120H0Z', '#8fa9e0'),
    shape('M0 100Q50 84 110 104T216 94V128H0Z', '#7ed37a'),
    shape('M0 122Q110 102 216 120v8q0 14-14 14H14q-14 0-14-14Z', '#4cb565'),
    box(88, 90, 44, 32, 2, palette.text),
    shape('M84 91 110 70 136 91Z', tones.red.face, 2),
    box(95, 102, 11, 20, 2, tones.orange.edge),
    box(113, 100, 12, 11, 2, tones.cyan.edge),
    line('M40 126V100', '#8a5a36', 6),
    disc(31, 96, 13, tones.mint.edge) + disc(49, 96, 13, tones.mint.edge) + disc(40, 83, 14, '#2fb37a'),
    put(170, 44, extra + ring(31, 8)),
  ].join('');
}

export const help = svg(
  480,
  150,
  put(16, 4, landscape(put(0, -2, balloon))),
  put(248, 4, landscape('')),
  put(420, 50, HAND, { turn: -20, scale: 1.25 }),
);
