import { TILE_TONES } from '../../../src/objects/anagram/letterArt';
import { palette, tones, type Tone } from '../../../src/palette';
import { lettering } from '../borrowed';
import { DONE, grid, HAND, points, SOCKET, sparkle, tile } from '../pieces';
import { host } from './host';
import { box, faded, line, put, shape, svg } from '../svg';

function letterTile(letter: string, tone: Tone = tones.cream): string {
  return tile(tone, lettering(letter, 28, palette.ground));
}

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
