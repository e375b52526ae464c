// The pieces that lie on the ground. They are the same in both looks but for the colours of water and earth.
import { STEP, type Direction } from '../../logic/geometry/direction';
import { at } from '../../logic/helpers/at';
import { BURROWS, NESTS, OPEN_GATE, SHUT_GATE, STREAMS, SWITCH } from '../../logic/maze/pieces';
import { CHASER_NAMES } from '../../logic/maze/targeting';
import { tones } from '../../palette';
import { disc, glint, halo, line, oval, pair, shape, type Drawing, type Part } from './drawing';
import { chasing, GUISES, sleeping } from './guises';
import type { MazeLook } from './MazeLook';

/** Gates and switches share a colour that nothing else on the ground has. */
const IRON = tones.pink;

/** Larger than its cell, so that neighbours run together into one wavy bank. */
export const pool = (reach: number, colour: string): Part => line('M-4-4H4V4H-4Z', colour, 2 * reach - 8);

export function ripple(flow: Direction): Drawing {
  const { x, y } = STEP[flow];
  const point = (along: number, across: number): string =>
    `${along * x + across * y} ${along * y + across * x}`;
  const crest = (tip: number, size: number): string =>
    `M${point(tip - size, size)}Q${point(tip - size / 1.6, size / 4)} ${point(tip, 0)}Q${point(tip - size / 1.6, -size / 4)} ${point(tip - size, -size)}`;
  return [line(crest(6, 7), '#dff8ff', 2.4), line(crest(-2, 4.5), '#9fe0ff99', 1.7)];
}

/** Across a path that runs up and down. Its two leaves draw back into the posts as `open` goes from 0 to 1. */
export function gate(open: number): Drawing {
  const inner = 1 + open * 11;
  const bars = [0, 1, 2]
    .map((bar) => `M${inner + 1.2 + (bar * (13 - inner)) / 3} ${bar * 1.6 - 9.5}V8`)
    .join('');
  const leaf = [line(bars, IRON.face, 2.2), line(`M${inner}-3.5H13M${inner} 5H13`, '#ffd0e8', 2)];
  return pair(
    ...[1.8, 5.4, 9].map((x) => disc(x, 1, 0.9, IRON.face)),
    ...(open < 1 ? [shape(`M${inner - 1}-7H13V9H${inner - 1}Z`, '#5a1848'), ...leaf] : []),
    line('M14-6V8', IRON.edge, 5.5),
    disc(14, -8, 3.6, '#ffd0e8'),
  );
}

/** Its handle swings across as `thrown` goes from 0 to 1. */
export function lever(thrown: number): Drawing {
  const [x, y] = [Math.sin((thrown - 0.5) * 1.5) * 12, 5 - Math.cos((thrown - 0.5) * 1.5) * 13];
  return [
    ...halo(19, `${IRON.face}1c`),
    disc(0, 0, 13, '#5a1848'),
    { ...disc(0, 0, 13, IRON.face), width: 1.6 },
    line(`M0 5L${x} ${y}`, '#fff', 2.8),
    shape('M-8 9a8 7 0 0 1 16 0Z', IRON.face),
    disc(x, y, 4.8, '#fff'),
    disc(x + 0.4, y + 0.4, 3.2, tones.red.face),
  ];
}

/** Twins share a sign, as well as a colour. */
const SIGNS: [string, (colour: string) => Part][] = [
  [tones.mint.face, (colour) => shape('M0-5 6 5.5H-6Z', colour)],
  [tones.orange.face, (colour) => glint(0, 1, 8, colour)],
  [tones.violet.face, (colour) => shape('M2-5a6 6 0 1 0 4 9 6 6 0 0 1-4-9', colour)],
];

export function burrow({ earth }: MazeLook, digit: string): Drawing {
  const [colour, sign] = at(SIGNS, BURROWS.indexOf(digit));
  return [
    oval(0, 2, 15.5, 14.5, earth.edge),
    oval(0, -0.5, 15, 14, earth.face),
    ...pair(oval(11, 10, 4, 2.8, earth.face), disc(9, -10, 2.2, earth.edge)),
    oval(0, 1, 11.2, 10.2, colour),
    oval(0, 1, 9.8, 8.8, '#05060f'),
    sign(colour),
  ];
}

/** Where a chaser starts, and comes back to life. */
export const nest = (colour: string): Drawing => [
  { ...oval(0, 3, 9.5, 6.5, `${colour}55`), width: 1.6 },
  { ...oval(0, 3, 5.5, 3.4, `${colour}33`), width: 1.4 },
];

/** A still picture of any of the `PIECES`, as an editor shows it. */
export function pieceDrawing(look: MazeLook, character: string): Drawing {
  const flow = STREAMS[character];
  if (flow) return [pool(12, look.water.face), ...ripple(flow)];
  if (character === SHUT_GATE || character === OPEN_GATE) return gate(Number(character === OPEN_GATE));
  if (character === SWITCH) return lever(0);
  const name = CHASER_NAMES.find((each) => NESTS[each] === character);
  if (!name) return burrow(look, character);
  const guise = GUISES[name][look.id];
  return name === 'sleeper' ? sleeping(guise) : chasing(guise, 0, { x: 0, y: 0 });
}
