// The menu's backdrop: a fairground at night. It fills the height, and a wider window shows more of its sides.
import { at } from '../../../src/logic/helpers/at';
import { tones } from '../../../src/palette';
import { band } from '../card';
import { sparkles } from '../pieces';
import { disc, faded, line, put, shape, tag } from '../svg';

const BULBS = [tones.mint, tones.pink, tones.cyan, tones.yellow, tones.orange];
const SWAG = 660;

const count = (length: number): number[] => Array.from({ length }, (_, index) => index);

const LIGHTS =
  line(`M0 0q${SWAG / 2} 70 ${SWAG} 0`, '#7a68d8', 2) +
  count(10)
    .map((index) => {
      const along = (index + 0.5) / 10;
      const { face } = at(BULBS, index % BULBS.length);
      const bulb = faded(0.18, disc(0, 0, 11, face)) + disc(0, 0, 5, face);
      return put(Math.round(along * SWAG), Math.round(140 * along * (1 - along)) + 6, bulb);
    })
    .join('');

const STARS =
  line('M-900 22H900', '#8f84d6', 2.5, '0 131 0 77') +
  line('M-900 30-200 90 300 8 900 170M-900 190-300 60 900 150', '#6f63bd', 3, '0 97 0 163') +
  sparkles(
    '#a79cf0',
    [-560, 84, 0.6],
    [-430, 156, 0.5],
    [-250, 40, 0.7],
    [290, 60, 0.5],
    [430, 160, 0.7],
    [30, 24, 0.5],
  );

const SKY = [
  faded(0.05, disc(0, 300, 330, '#b79cff')),
  faded(0.06, disc(0, 300, 240, '#b79cff')),
  STARS,
  ...[-2, -1, 0, 1].map((swag) => put(swag * SWAG, 92, LIGHTS)),
].join('');

const BOARDS = count(21)
  .map((index) => `M${(index - 10) * 110} 540L${(index - 10) * 230} 720`)
  .join('');

const GROUND = [
  shape('M-1300 540V330Q-900 220-700 300T-300 310 200 300 640 280 1300 320V540Z', '#241c66'),
  tag('g', { transform: 'scale(3 1)' }, band('#211a5a', 540), band('#171245', 534, 8)),
  line(`${BOARDS}M-1300 590H1300M-1300 660H1300`, '#2c2472', 1.5),
].join('');

const NIGHT = tag(
  'linearGradient',
  { id: 'night', x2: 0, y2: 1 },
  tag('stop', { 'stop-color': '#1a1446' }),
  tag('stop', { offset: 0.5, 'stop-color': '#33268a' }),
);

export const fairground = tag(
  'svg',
  { xmlns: 'http://www.w3.org/2000/svg', 'stroke-linecap': 'round' },
  NIGHT,
  tag('rect', { width: '100%', height: '100%', fill: 'url(#night)' }),
  tag('svg', { viewBox: '-1 0 2 720', overflow: 'visible' }, SKY, GROUND),
);
