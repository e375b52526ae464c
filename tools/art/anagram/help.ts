import { palette, tones, type Tone } from '../../../src/palette';
import { lettering, RABBIT } from '../borrowed';
import { DONE, grid, HAND, points, SOCKET, sparkles, tile, WHITE } from '../pieces';
import { disc, faded, line, oval, put, shape, svg } from '../svg';

function letterTile(letter: string, tone: Tone = tones.cream): string {
  return tile(tone, lettering(letter, 28, palette.ground));
}

const rabbitInHat = [
  oval(0, 0, 60, 15, palette.glow),
  oval(0, -1, 43, 9, palette.well),
  put(-70, -92, RABBIT, { scale: 0.96 }),
  shape('M-43 8-39 56Q0 70 39 56L43 8Z', palette.ground),
  shape('M-43 8-41.5 26Q0 37 41.5 26L43 8Z', tones.red.face),
  shape('M-60 0v3a60 15 0 0 0 120 0V0Q0 24-60 0Z', palette.ground),
  shape('M-60 0a60 15 0 0 0 120 0L43-1a43 9 0 0 1-86 0Z', palette.glow),
].join('');

const magic = Array.from('MAGIC', (letter, index) => {
  const fromMiddle = index - 2;
  const placement = { scale: 0.87, turn: -fromMiddle * 6 };
  return put(100 + fromMiddle * 37.5, 174 - fromMiddle ** 2 * 2.2, letterTile(letter), placement);
});

export const card = svg(
  200,
  200,
  faded(0.16, disc(100, 88, 78, WHITE)),
  put(100, 98, rabbitInHat),
  ...magic,
  sparkles(WHITE, [30, 50, 1.2], [171, 72, 0.8], [48, 22, 0.6]),
  sparkles(tones.yellow.face, [158, 36, 1.5], [22, 86, 0.7]),
);

export const rabbit = svg(128, 128, RABBIT);

const answer = [...Array.from('MAGI', (letter) => letterTile(letter, tones.mint)), SOCKET];
const rack = Array.from('T..N.E.CL', (letter) => (letter === '.' ? SOCKET : letterTile(letter)));

export const help = svg(
  480,
  150,
  put(138, 30, grid([answer]), { scale: 1.16 }),
  put(240, 108, grid([rack]), { scale: 1.16 }),
  line('M388 78Q370 62 300 68 256 70 245 44', tones.yellow.face, 4, '1 8'),
  line('M236 44 242 31 254 39', tones.yellow.face, 4),
  put(405, 114, HAND, { scale: 0.8, turn: -15 }),
  put(346, 29, DONE, { scale: 1.1 }),
  put(402, 28, points(5, tones.mint.face)),
);
