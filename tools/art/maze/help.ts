import { palette, tones } from '../../../src/palette';
import { arrow, points, sparkle, WHITE } from '../pieces';
import { disc, faded, line, oval, put, shape, svg, tag } from '../svg';

/** One of the game's two looks. The characters face right. */
interface Look {
  walls: (outline: string) => string;
  hero: string;
  coin: string;
  token: string;
  chasers: [string, string];
  frightened: string;
}

function eyes(y: number, apart: number): string {
  return [-apart, apart]
    .map((x) => oval(x, y, 3.6, 4.2, WHITE) + disc(x + 1.2, y, 2, palette.ground))
    .join('');
}

function scaredFace(y: number): string {
  const mouth = line(`M-6 ${y + 7}l3-2 3 2 3-2 3 2`, palette.text, 1.5);
  return disc(-4, y - 1, 2, palette.text) + disc(4, y - 1, 2, palette.text) + mouth;
}

function halo(x: number, radius: number, colour: string): string {
  return [1, 0.78, 0.56].map((share) => faded(0.16, disc(x, 0, radius * share, colour))).join('');
}

const FRIGHTENED_BLUE = '#3d4fe0';
const GHOST = 'M-12 0a12 13 0 0 1 24 0v11q-2 4-5-1-3.5 6-7 0-3.5 6-7 0-3 5-5 1Z';

const classic: Look = {
  walls: (outline) => line(outline, '#8b68ff', 11) + line(outline, '#35278a', 7),
  hero: shape('M-1 0 10-7.5a12.5 12.5 0 1 0 0 15Z', tones.yellow.face, 1) + disc(0, -7, 1.8, palette.ground),
  coin: disc(0, 0, 3.2, tones.yellow.face),
  token: halo(0, 13, palette.text) + disc(0, 0, 6.5, palette.text),
  chasers: [shape(GHOST, tones.red.face) + eyes(-2, 4.5), shape(GHOST, tones.cyan.face) + eyes(-2, 4.5)],
  frightened: shape(GHOST, FRIGHTENED_BLUE) + scaredFace(-2),
};

const GLOW = '#f4ff7a';
const BAT =
  'M-7-13-3-8H3L7-13 8-4Q14-10 19-5L18 6Q14 2 12 8 9 5 7 8 0 14-7 8-9 5-12 8-14 2-18 6L-19-5Q-14-10-8-4Z';
const OWL = 'M-11-14-4-10H4L11-14Q14 0 11 7 0 20-11 7-14 0-11-14Z';

const firefly = [
  halo(-7, 22, GLOW),
  oval(-7, 1, 9, 7, GLOW),
  oval(-9, 1, 5, 3.5, WHITE),
  put(-4, -9, oval(0, 0, 8, 4, '#d5f3ff'), { turn: 40, opacity: 0.9 }),
  put(1, -10, oval(0, 0, 7, 3.2, WHITE), { turn: 75, opacity: 0.9 }),
  oval(1, 1, 5, 6.5, tones.orange.edge),
  line('M8-5q0-6 4-8M11-4q2-4 6-4', tones.orange.face, 1.3),
  disc(8, 0, 6.5, tones.orange.face),
  disc(10, -1, 2.8, WHITE),
  disc(10.8, -1, 1.6, palette.ground),
].join('');

const lantern: Look = {
  // Dashes of no length with round caps are discs, which makes the hedge leafy.
  walls: (outline) =>
    line(outline, '#14603f', 10) +
    line(outline, '#14603f', 14, '0 9') +
    put(0, -1.5, line(outline, '#259460', 9, '0 7 0 6') + line(outline, '#5fd08a', 3, '0 11 0 17')) +
    line(outline, tones.pink.face, 3.5, '0 67'),
  hero: firefly,
  coin: put(0, 0, sparkle('#ffe98a'), { scale: 0.55 }),
  token: [
    halo(0, 16, tones.orange.face),
    line('M-3-8a3 4 0 0 1 6 0', tones.orange.edge, 1.5),
    oval(0, 0, 7, 7.5, tones.orange.face),
    oval(0, 0, 3.5, 7, palette.text),
    line('M-3.5-7.5h7M-3.5 7.5h7', tones.orange.edge, 2.5),
  ].join(''),
  chasers: [
    shape(BAT, tones.red.face) + eyes(-1, 3.8),
    shape(OWL, tones.violet.face) + eyes(-3, 4.5) + shape('M-2 2H2L0 6Z', tones.yellow.face, 0.5),
  ],
  frightened: shape(BAT, FRIGHTENED_BLUE) + scaredFace(-1),
};

/** Above, flee and gather; below, take a token and turn the tables. */
function helpOf({ walls, hero, coin, token, chasers, frightened }: Look): string {
  const rush = (x: number, y: number): string =>
    line(`M${x} ${y - 6}h-7m5 6h-11m13 6h-7`, palette.quiet, 1.6);
  const corridors = [
    walls('M10 8H310M10 50H310M10 92H310'),
    rush(28, 29),
    put(52, 29, chasers[0]),
    put(116, 29, hero),
    ...[146, 168, 190, 212, 234].map((x) => put(x, 29, coin)),
    put(282, 29, points(1, tones.yellow.face), { scale: 0.65 }),
    put(38, 71, hero),
    put(74, 71, token),
    put(121, 71, arrow(), { scale: 0.8 }),
    put(176, 71, hero),
    put(218, 71, frightened),
    put(280, 71, points(10, tones.cyan.face), { scale: 0.65 }),
  ];
  return svg(480, 150, tag('g', { transform: 'scale(1.5)' }, ...corridors));
}

export const help = helpOf(classic);
export const lanternHelp = helpOf(lantern);
