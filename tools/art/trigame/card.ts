// The Mouse at its bench, under a rose window.
import { band, cardOf, glow, stripes } from '../card';
import { sparkles, WHITE } from '../pieces';
import { box, disc, line, put, shape, tag } from '../svg';
import { mouse } from './host';

const LEAD = '#14224e';
const BRASS = '#e0a53a';

const WALL =
  band('#1a4a86') +
  [-290, -246, -202, -158, -114, -70].map((y) => stripes(y, 19, '#215796', '40 4 40 48', y)).join('');
const BENCH = band('#8f5530', -22) + band('#c8864a', -26, 16);

const leaded = (d: string, fill: string): string =>
  tag('path', { d, fill, stroke: LEAD, 'stroke-width': 1.6 });
const PETAL = leaded('M0-24Q-22-52 0-76 22-52 0-24Z', '#45d6f0') + shape('M0-26Q-19-52 0-74Z', '#a5f0ff');
const BUD = line('M0-50V-78', LEAD, 1.6) + leaded('M0-16Q-12-30 0-42 12-30 0-16Z', '#ffd23f');
const round = (piece: string, from: number): string =>
  Array.from({ length: 12 }, (_, index) => put(0, 0, piece, { turn: from + index * 30 })).join('');

const RUBY = [
  shape('M-12-20H12L20-12V12L12 20H-12L-20 12V-12Z', '#b51c45'),
  shape('M-12-20H12L16-16-16 16-20 12V-12Z', '#ff8fa0'),
  box(-13, -13, 26, 26, 5, '#f43f5e'),
  sparkles(WHITE, [0, 0, 1]),
].join('');
const GOLD = [
  box(-20, -20, 40, 40, 3, '#d9930f'),
  shape('M-19-19H19L-19 19Z', '#fff0a8', 1),
  box(-13, -13, 26, 26, 0, '#ffd23f'),
  disc(0, 1, 5, '#d9930f') + disc(0, 0, 4, '#fff0a8'),
].join('');
const AMETHYST =
  shape('M-20-20 20 20H-20Z', '#7455d6', 1) +
  shape('M-20-20 20 20 6 14H-14L-20 20Z', '#e2d6ff') +
  shape('M-14-6 6 14H-14Z', '#b79cff');

export const ROSE = [
  glow(140, '#45d6f0', 0.1),
  disc(0, 3, 87, '#8a5a14') + disc(0, 0, 87, BRASS) + disc(0, 0, 84, '#ffe08a') + disc(0, 0, 82, BRASS),
  disc(0, 0, 79, LEAD) + disc(0, 0, 77, '#9576f0'),
  round(PETAL, 0) + round(BUD, 15),
  disc(0, 0, 25, BRASS) + disc(0, 0, 22, LEAD),
  put(0, 0, RUBY, { scale: 0.76 }),
].join('');

const PIECES = put(0, -20, GOLD) + put(43, -20, AMETHYST);

const pendant = (x: number, y: number, light: string, dark: string): string =>
  put(
    x,
    y,
    line('M0 0V-200', '#7fa6d8', 1) + shape('M0-14 8 0 0 16-8 0Z', light) + shape('M0-14 8 0 0 16Z', dark),
  );

export const card = cardOf({
  tall:
    WALL +
    put(0, -180, ROSE) +
    BENCH +
    put(38, -15, PIECES, { scale: 0.8 }) +
    put(-34, -10, mouse('rest'), { scale: 0.68 }),
  wide:
    WALL +
    put(34, -98, ROSE, { scale: 0.84 }) +
    pendant(140, -104, '#ff8fa0', '#d02c52') +
    pendant(164, -76, '#fff0a8', BRASS) +
    pendant(-156, -84, '#e2d6ff', '#9576f0') +
    BENCH +
    put(78, -15, PIECES, { scale: 0.84 }) +
    put(-68, -9, mouse('rest'), { scale: 0.7 }),
});
