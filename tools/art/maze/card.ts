// A card for each look: the Firefly over its hedges, and the chase on a glowing screen.
import { palette, tones } from '../../../src/palette';
import { band, cardOf, FAR, glow, stripes } from '../card';
import { sparkles, WHITE } from '../pieces';
import { disc, faded, line, oval, put, shape } from '../svg';
import { firefly } from './host';

const across = (y: number): string => `M-${FAR} ${y}H${FAR}`;
const eyes = (y: number, apart: number): string =>
  [-apart, apart].map((x) => oval(x, y, 3.6, 4.2, WHITE) + disc(x + 1.2, y, 2, palette.ground)).join('');

/** Dashes of no length with round caps are discs. */
const coins = (path: string): string =>
  put(0, 1.5, line(path, tones.yellow.edge, 9, '0 26')) +
  line(path, tones.yellow.face, 9, '0 26') +
  put(-1.3, -1.3, line(path, '#fff6c0', 3, '0 26'));

const hedge = (y: number): string =>
  put(
    0,
    y,
    band('#14603f', -6, 16) +
      line(across(4), '#14603f', 20, '0 13') +
      line(across(-4), '#259460', 19, '0 12 0 15') +
      line(across(-8), '#4cc47f', 7, '0 17 0 22') +
      line(across(0), tones.pink.face, 5, '0 83') +
      line(across(-5), WHITE, 3.5, '0 59'),
  );

export const MOON =
  glow(62, '#c9d0ff', 0.1) +
  disc(0, 0, 26, '#fff6dc') +
  disc(-9, -6, 6, '#efe0b8') +
  disc(9, 10, 4, '#efe0b8');
const BAT =
  shape('M-6-3Q-14-13-24-6L-21 7Q-16 2-13 9L0 4 13 9Q16 2 21 7L24-6Q14-13 6-3Z', tones.red.edge) +
  shape('M-8-15-3-9H3L8-15Q13 11 0 11T-8-15Z', tones.red.face) +
  eyes(-2, 4) +
  shape('M-3 5h2L-2 8ZM1 5h2L2 8Z', WHITE);

const SKY =
  band('#232a78') +
  sparkles(
    '#dfe3ff',
    [-52, -246, 0.5],
    [76, -160, 0.5],
    [-84, -138, 0.35],
    [-10, -164, 0.3],
    [150, -96, 0.5],
    [-150, -90, 0.4],
  );
const GARDEN =
  line(across(-66), '#1a2a66', 56, '0 38 0 47') +
  band('#0a1e2e', -62) +
  hedge(-58) +
  coins(across(-30)) +
  hedge(0);
const LIT = put(-20, -50, glow(92, '#e4ff7a', 0.09)) + firefly('rest');

export const lanternCard = cardOf({
  tall:
    SKY +
    put(34, -222, MOON) +
    GARDEN +
    put(-52, -206, BAT, { turn: -12 }) +
    put(4, -52, LIT, { scale: 0.92, turn: 5 }),
  wide:
    SKY +
    put(-76, -126, MOON, { scale: 0.85 }) +
    put(0, 6, GARDEN) +
    put(88, -112, BAT, { turn: 12, scale: 1.15 }) +
    put(4, -24, LIT, { scale: 0.9, turn: 5 }),
});

const GHOST = 'M-12 0a12 13 0 0 1 24 0v11q-2 4-5-1-3.5 6-7 0-3.5 6-7 0-3 5-5 1Z';
const ghost = (x: number, y: number, colour: string): string =>
  put(
    x,
    y,
    glow(21, colour, 0.1) +
      shape(GHOST, colour) +
      faded(0.6, line('M-9-5q2-5 7-6', WHITE, 1.4)) +
      eyes(-2, 4.5),
    { scale: 1.6 },
  );

const MUNCHER = [
  glow(52, tones.yellow.face, 0.1),
  shape('M-2 2 25-16a30 30 0 1 0 0 36Z', tones.yellow.edge, 1),
  shape('M-2 0 25-18a30 30 0 1 0 0 35Z', tones.yellow.face, 1),
  line('M-23-9q3-11 13-15', '#fff6c0', 3.5),
  oval(2, -17, 3.6, 4.6, palette.ground) + disc(3, -19, 1.4, WHITE),
].join('');

const SCREEN = band('#150f3c') + stripes(-300, 600, '#1d1650', '2 24');
const neon = (walls: string): string =>
  faded(0.2, line(walls, '#8b68ff', 22)) + line(walls, '#b79cff', 12) + line(walls, '#35278a', 7);
const TOKEN = glow(20, palette.text) + disc(0, 0, 8, palette.text);

export const card = cardOf({
  tall: [
    SCREEN,
    neon(
      `M-${FAR}-164H24M80-164H${FAR}M-${FAR}-76H-74M-20-76H${FAR}M-${FAR}-236H-30V-290M30-290V-236H${FAR}${across(-10)}`,
    ),
    coins('M26-120H300M52-146V-200H300M0-254V-400M-21-43H0'),
    put(-46, -43, TOKEN),
    ghost(-54, -200, tones.pink.face) + ghost(4, -200, tones.red.face),
    put(-30, -120, MUNCHER),
    put(44, -14, firefly('pleased'), { scale: 0.6 }),
  ].join(''),
  wide: [
    SCREEN,
    neon(`M-${FAR}-134H-30V-200M30-200V-134H${FAR}M-${FAR}-38H-50V20M10-38H${FAR}`),
    coins('M24-86H400M0-142V-300M-20-40V0'),
    ghost(-112, -84, tones.cyan.face) + ghost(-64, -84, tones.red.face),
    put(-4, -86, MUNCHER, { scale: 1.1 }),
    put(88, -2, firefly('pleased'), { scale: 0.72 }),
  ].join(''),
});
