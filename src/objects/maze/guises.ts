// What the chasers look like: sheets in the classic look, and creatures in the garden.
import type { Point } from '../../logic/geometry/direction';
import type { ChaserName } from '../../logic/maze/targeting';
import { palette, tones, type Tone } from '../../palette';
import { disc, glint, halo, line, oval, pair, shape, type Drawing } from './drawing';

const WHITE = '#fff';
const PALE = '#ffffff80';
const BLUE: Tone = { face: '#3a50ea', edge: '#2a39b8' };
const FLASHING: Tone = { face: '#e8ecff', edge: '#aab4f0' };
const DAZZLED: Tone = { face: '#dcdfe0', edge: '#929a9e' };

export interface Guise {
  tone: Tone;
  /** The middle of the right eye. */
  eye: Point;
  /** `flap` swings between -1 and 1. */
  body: (tone: Tone, flap: number) => Drawing;
  /** Fright takes its place. */
  mouth?: Drawing;
  /** In a fright, a sheet turns blue and then flashes white. A creature turns pale, and then its own colour flickers back. */
  isSheet?: true;
}

export const sheet = (tone: Tone): Guise => ({
  tone,
  isSheet: true,
  eye: { x: 5, y: -3 },
  body({ face, edge }, flap) {
    const hem = `q-2 5-${5 + flap} 0-4 ${6 + flap}-8 0-4 ${6 - flap}-8 0-3 5-${5 - flap} 0Z`;
    return [
      ...halo(21, `${face}14`),
      shape(`M-13-1a13 13.5 0 0 1 26 0v12${hem}`, edge),
      shape('M-13-1a12.5 13.5 0 0 1 25 0v4q-3 7-14 7-8 0-11-3Z', face),
      oval(-6, -10, 3, 1.4, PALE, -35),
    ];
  },
});

export const bat: Guise = {
  tone: tones.red,
  eye: { x: 4.4, y: -1 },
  body: ({ face, edge }, flap) => [
    ...pair(
      shape(`M6-4Q13 ${flap * 3 - 14} 21 ${flap * 4 - 7}L20 ${7 + flap * 2}Q15 2 13 9 9 4 5 9Z`, edge),
      line(`M9-3 13 6M9-4 18 ${2 + flap * 2}`, face, 0.9),
      shape('M10-3Q11-11 8-16 3-13 1-8Z', face),
      shape('M8-7 7.5-13 4-9Z', PALE),
    ),
    disc(0, 1, 11, face),
    oval(0, 8, 6, 3.6, '#ffffff55'),
  ],
  mouth: [...pair(shape('M1 5h3l-1.4 4Z', WHITE)), line('M-5 4.5q5 1.5 10 0', '#7a1430', 1.1)],
};

export const owl: Guise = {
  tone: tones.violet,
  eye: { x: 5, y: -3.5 },
  body: ({ face, edge }, flap) => [
    ...pair(oval(4.5, 13.5, 3, 1.6, tones.yellow.face)),
    shape('M-12-16-4-11H4L12-16Q15 0 12 7 0 20-12 7-15 0-12-16Z', face),
    ...pair(oval(12 + flap, 4, 8, 3.4, edge, 90 - flap * 25), disc(5, -3.5, 6.2, edge)),
    oval(0, 8, 6.5, 4.8, PALE),
    ...pair(line('M1 8q1.5 2 3 0', edge, 0.9)),
  ],
  mouth: [shape('M-2.6 1.5Q0 0 2.6 1.5L0 6.5Z', tones.yellow.face)],
};

export const moth: Guise = {
  tone: tones.cyan,
  eye: { x: 3.9, y: -2.5 },
  body: ({ face, edge }, flap) => [
    ...pair(
      oval(9 + flap, 7.5, 7, 5.5, edge, 35),
      oval(11 + flap, -4, 9 + flap, 7.4, face, -28),
      disc(14 + flap * 2, -5.5, 3.2, '#ffffffcc'),
      disc(11 + flap, 9, 1.7, PALE),
      line('M2-9q1-6 6-7M4-13l-1-3', '#d5f8ff', 1.4),
    ),
    oval(0, 5, 5, 9, face),
    oval(0, 5, 5, 9, PALE),
    oval(0, -2, 8.4, 8, edge),
    line('M-3 8h6M-2 11h4', edge, 1),
  ],
};

export const toad: Guise = {
  tone: tones.orange,
  eye: { x: 6.4, y: -7 },
  body: ({ face, edge }, flap) => [
    ...pair(oval(12, 7, 6.5, 4.4, edge, -55), oval(13 + flap, 12, 5, 2, edge), disc(6.4, -7, 6.6, face)),
    oval(0, 3, 13.5, 10.5, face),
    oval(0, 8.5, 8 + flap, 4.6, PALE),
    ...pair(disc(10, 0, 1.2, edge), oval(5.5, 13, 3, 1.7, edge)),
  ],
  mouth: [line('M-7.5 1q7.5 5.5 15 0', '#8a3a14', 1.5)],
};

const hedgehog: Guise = {
  tone: { face: '#e8b878', edge: '#b0703c' },
  eye: { x: 4.2, y: 0 },
  body: ({ face, edge }, flap) => [
    ...pair(
      oval(6 + flap, 13, 3.2, 1.8, '#ffd9b0'),
      shape(`M-1-18 4-13 9-16 10-10 16-11 13-5 ${18 + flap}-2 14 2 17 8 11 8 9 13H-1Z`, edge),
      shape('M-1-13 3-10 7-12 8-7 13-7 11-2 14 1 10 5H-1Z', face),
    ),
    shape('M0-4Q9-11 10 2 9 12 0 13-9 12-10 2-9-11 0-4', tones.cream.face),
  ],
  mouth: [oval(0, 7.5, 2.6, 2, palette.ground)],
};

const wisp: Guise = {
  tone: { face: '#ff9ce6', edge: '#e052c8' },
  eye: { x: 4.4, y: 0 },
  body: ({ face, edge }, flap) => [
    ...[15.5, 19].map((radius) => ({
      ...disc(0, 1, radius + flap, `${edge}${radius > 16 ? 55 : 99}`),
      width: 1.4,
    })),
    shape(`M${3 + flap * 3}-18Q3-11 8-8A12 12 0 1 1-9-6Q-5-14 ${3 + flap * 3}-18`, edge),
    disc(0, 2, 9.8, face),
    disc(0, 2, 8.6, PALE),
  ],
  mouth: [oval(0, 8, 1.9, 2.3, '#7a1c68')],
};

export const GUISES: Record<ChaserName, Record<'classic' | 'lantern', Guise>> = {
  blinky: { classic: sheet(tones.red), lantern: bat },
  pinky: { classic: sheet(tones.pink), lantern: owl },
  inky: { classic: sheet(tones.cyan), lantern: moth },
  clyde: { classic: sheet(tones.orange), lantern: toad },
  sleeper: { classic: sheet(tones.mint), lantern: hedgehog },
  echo: { classic: sheet({ face: '#f4f0ff', edge: '#b3a6dd' }), lantern: wisp },
};

/** Alone, they are a chaser that has been eaten. */
export function eyes({ eye }: Guise, gaze: Point): Drawing {
  return [-eye.x, eye.x].flatMap((x) => [
    oval(x, eye.y, 4, 4.7, WHITE),
    disc(x + gaze.x * 1.6, eye.y + gaze.y * 2, 2.3, palette.ground),
    disc(x + gaze.x * 1.6 + 0.8, eye.y + gaze.y * 2 - 0.9, 0.7, WHITE),
  ]);
}

export function chasing(guise: Guise, flap: number, gaze: Point): Drawing {
  return [...guise.body(guise.tone, flap), ...(guise.mouth ?? []), ...eyes(guise, gaze)];
}

export function sleeping({ body, tone, eye, mouth = [] }: Guise): Drawing {
  return [
    ...body(tone, 0),
    ...mouth,
    ...pair(line(`M${eye.x - 2.6} ${eye.y}q2.6 3.4 5.2 0`, palette.ground, 1.5)),
    line('M11-15h4l-4 4.5h4M16-21h5l-5 5.5h5', WHITE, 1.5),
  ];
}

export function startled(guise: Guise): Drawing {
  const alarm = [disc(13, -14, 7.5, tones.yellow.face), line('M13-18.5v5M13-9.6v.1', palette.ground, 2.6)];
  return [...chasing(guise, 1, { x: 0, y: 0 }), ...alarm];
}

/** Eyes screwed shut, a wobbling mouth and stars round the head tell it without the colour. */
export function frightened(
  { body, eye, tone: own, isSheet }: Guise,
  flap: number,
  flashing = false,
): Drawing {
  const tone = isSheet ? (flashing ? FLASHING : BLUE) : flashing ? own : DAZZLED;
  const ink = isSheet ? (flashing ? BLUE.edge : WHITE) : palette.ground;
  return [
    ...body(tone, flap),
    ...pair(line(`M${eye.x + 2} ${eye.y - 2.6}l-4 2.6 4 2.6`, ink, 1.9)),
    line('M-6 6l3-2.4 3 2.4 3-2.4 3 2.4', ink, 1.6),
    ...[-12, 0, 12].map((x) => glint(x + flap * 3, x ? -15 : -17, 4.5, '#fff3a8')),
  ];
}
