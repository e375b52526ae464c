import { TILE_TONES } from '../../../src/objects/anagram/letterArt';
import { palette, tones, type Tone } from '../../../src/palette';
import { lettering, RABBIT } from '../borrowed';
import { DONE, grid, HAND, points, SOCKET, sparkle, sparkles, tile, WHITE } from '../pieces';
import { host } from './host';
import { box, disc, faded, line, oval, put, shape, svg } from '../svg';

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

const answer = [...Array.from('MAGI', (letter) => letterTile(letter, TILE_TONES.answer)), faded(0.5, SOCKET)];
const hollow = box(-20, -20, 40, 40, 8, '#1f175e') + put(0, 0, sparkle('#4a3bb0'), { scale: 0.6 });
const rack = Array.from('T..N.E.CL', (letter) => (letter === '.' ? hollow : letterTile(letter)));

export const help = svg(
  480,
  150,
  box(0, 0, 480, 150, 14, '#14555c'),
  faded(0.22, shape('M190 0H260L350 76H100Z', '#8dffd0')),
  shape('M0 76H480V136q0 14-14 14H14Q0 150 0 136Z', '#2f2482'),
  box(0, 74, 480, 5, 0, tones.yellow.face),
  put(50, 78, host('rest'), { scale: 0.255 }),
  box(100, 60, 254, 14, 4, '#b9733c') + box(100, 60, 254, 7, 3, '#e0a468'),
  put(227, 38, grid([answer]), { scale: 1.1 }),
  put(240, 114, grid([rack]), { scale: 1.16 }),
  line('M390 88Q366 86 334 50', tones.yellow.face, 4, '1 8'),
  line('M326 55 325 40 340 42', tones.yellow.face, 4),
  put(405, 114, HAND, { scale: 0.8, turn: -15 }),
  put(386, 36, DONE),
  put(438, 35, points(5, tones.mint.face)),
);
