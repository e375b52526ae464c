import { GILT, PINK } from '../../../src/objects/spot/colours';
import { palette, tones } from '../../../src/palette';
import { HAND, WHITE } from '../pieces';
import { box, disc, line, put, shape, svg, tag } from '../svg';
import { raccoon } from './host';

const balloon = [
  line('M-7 8-3 18M7 8 3 18', palette.ground, 1),
  shape('M-6 11C-24-6-10-17 0-17S24-6 6 11Z', tones.red.face),
  shape('M-2 11C-9-6-4-17 0-17S9-6 2 11Z', palette.text),
  box(-4, 16, 8, 6, 2, tones.orange.edge),
].join('');

const found = (radius: number): string =>
  [WHITE, PINK]
    .map((stroke, index) =>
      tag('circle', { r: radius, fill: 'none', stroke, 'stroke-width': 7 - 3.5 * index }),
    )
    .join('');

function landscape(extra: string): string {
  return [
    box(0, 0, 186, 112, 0, '#8fd8f7'),
    disc(24, 22, 11, tones.yellow.face),
    line('M54 28h28M64 21h8', WHITE, 11),
    shape('M0 82 40 44 72 72 104 54 152 88V100H0Z', '#8fa9e0'),
    shape('M0 78Q44 64 94 82T186 74V112H0Z', '#7ed37a'),
    shape('M0 98Q94 80 186 96V112H0Z', '#4cb565'),
    box(74, 72, 38, 27, 2, palette.text),
    shape('M70 73 93 55 116 73Z', tones.red.face, 2),
    box(80, 82, 10, 17, 2, tones.orange.edge),
    box(96, 80, 10, 9, 2, tones.cyan.edge),
    line('M34 101V80', '#8a5a36', 5),
    disc(26, 77, 11, tones.mint.edge) + disc(42, 77, 11, tones.mint.edge) + disc(34, 66, 12, '#2fb37a'),
    put(148, 36, extra + found(27)),
  ].join('');
}

const gilding = [
  box(0, 3, 398, 128, 4, GILT.dark),
  box(0, 0, 398, 128, 4, GILT.face),
  line('M3 125V3H395', GILT.light, 2),
  box(6.5, 6.5, 189, 115, 0, GILT.dark) + box(202.5, 6.5, 189, 115, 0, GILT.dark),
].join('');

export const help = svg(
  480,
  150,
  box(0, 0, 480, 150, 14, '#ffe0e4'),
  shape('M0 116H480v20q0 14-14 14H14q-14 0-14-14Z', '#9e2f6c') + box(0, 112, 480, 5, 0, WHITE),
  put(74, 8, gilding + put(8, 8, landscape(put(0, -2, balloon))) + put(204, 8, landscape(''))),
  put(46, 146, raccoon('rest'), { scale: 0.48 }),
  put(428, 54, HAND, { turn: -20, scale: 1.15 }),
);
