// What the Mouse has made: bottles and crystals for the bench, and charms to hang above it.
import { BRASS, GLASS, type Glass } from '../../../src/objects/trigame/glass';
import { sparkles, WHITE } from '../pieces';
import { box, disc, faded, line, oval, put, shape, svg } from '../svg';

const { cyan, violet, yellow, red, green } = GLASS;

const cork = (y: number, width: number): string => box(-width / 2, y, width, 9, 2, '#d09258');
const shadow = (reach: number): string => faded(0.3, oval(2, 0, reach, 4, '#351a1c'));

const BOTTLE = [
  shadow(20) + cork(-80, 11),
  shape('M-5-72H5V-50Q17-44 17-28V-5q0 5-5 5H-12q-5 0-5-5V-28Q-17-44-5-50Z', green.shade),
  shape('M5-50Q17-44 17-28V-5q0 5-5 5H7V-28Q8-42 2-50Z', green.dark),
  box(-7, -74, 14, 5, 2, green.face) + line('M-10-30V-10', green.light, 3),
].join('');

const FLASK = [
  shadow(19) + cork(-62, 13) + box(-6, -54, 12, 18, 0, red.light),
  disc(0, -21, 21, red.shade) + disc(-3, -23, 17.5, red.face),
  line('M-14-23q1-9 9-11', WHITE, 3) + disc(6, -17, 2.5, red.light) + disc(2, -27, 1.6, red.light),
].join('');

const JAR = [
  shadow(19) + box(-16, -37, 32, 37, 6, yellow.shade) + box(-16, -37, 25, 37, 6, yellow.face),
  cork(-44, 28) + box(-10, -26, 18, 15, 2, '#fff8e0') + shape('M-5-22h8l-8 7Z', cyan.shade),
].join('');

function crystal(x: number, turn: number, scale: number, { light, face, dark }: Glass): string {
  const prism =
    shape('M-13 0-17-62 0-86 17-62 13 0Z', face) +
    shape('M0-86 17-62 13 0H5L6-60Z', dark) +
    shape('M0-86-17-62-13 0H-8V-60Z', light);
  return put(x, -4, prism, { turn, scale });
}

const CLUSTER = [
  shadow(60),
  crystal(44, 26, 0.52, violet) + crystal(32, 6, 0.8, violet),
  crystal(-30, -25, 0.66, cyan) + crystal(-12, -3, 1.12, cyan) + crystal(6, 22, 0.68, cyan),
  shape('M-44 0-36-11-18-8-4-14 14-8 34-12 54 0Z', '#39457e', 2),
  shape('M-36-11-18-8-26 0H-44ZM-4-14 14-8 4 0H-10ZM34-12 40 0H24Z', '#5766a8'),
].join('');

export const wares = svg(
  272,
  112,
  put(22, 104, BOTTLE),
  put(102, 103, JAR),
  put(61, 107, FLASK),
  put(196, 107, CLUSTER),
  sparkles(WHITE, [196, 22, 0.9], [252, 42, 0.55], [146, 40, 0.45]),
);

function charm(x: number, y: number, { light, face, shade, dark }: Glass): string {
  const drop = [
    faded(0.1, disc(0, 23, 21, face)),
    shape('M0 0-13 23 0 46Z', face) + shape('M0 0-13 23H0Z', light),
    shape('M0 0 13 23 0 46Z', dark) + shape('M0 0 13 23H0Z', shade),
    disc(0, -1, 3, BRASS.face),
  ];
  return line(`M${x} 0V${y}`, '#6f9bd0', 1.4) + put(x, y, drop.join(''));
}

export const charms = svg(
  146,
  146,
  charm(22, 48, cyan),
  charm(56, 96, yellow),
  charm(88, 26, violet),
  charm(124, 78, red),
);
