// The Firefly, who hosts Coin Chase.
import type { Pose } from '../../../src/objects/poses';
import { sparkles, WHITE } from '../pieces';
import { disc, faded, line, oval, put, shape } from '../svg';

export const HOST_SIZE = { width: 170, height: 180 };

const INK = '#3a1a2a';
const SKIN = '#ffb678';
const SHADE = '#f08a3e';
const COAT = '#c9582a';
const LIMB = '#e87f3c';
const TEAR = '#9fe4ff';

type Bend = [elbowX: number, elbowY: number, handX: number, handY: number];

interface Stance {
  face: string;
  /** The head's tilt in degrees, and how far it has sunk. */
  head: [tilt: number, drop: number];
  /** The left one and the right, each as if it were the right. */
  arms: [Bend, Bend];
  legs: [Bend, Bend];
  feeler: Bend;
  /** Degrees from upright. */
  wings: number;
  /** How brightly the tail shines, from 0 to 1. */
  light: number;
  extra?: string;
}

const mirrored = (piece: string): string => `<g transform="scale(-1 1)">${piece}</g>`;
const pair = (right: string, left = right): string => right + mirrored(left);

function openEyes(pupil: number, gaze = 1): string {
  const eye = (x: number): string =>
    oval(x, -3, 11, 13, WHITE) + disc(x + gaze, -2, pupil, INK) + disc(x + gaze + 2, -5, pupil / 2.6, WHITE);
  return eye(-15) + eye(15);
}

const HAPPY_EYES = pair(line('M7 0q8-13 17 0', INK, 4));
const WORRIED_BROWS = pair(line('M8-23q8 5 17 5', COAT, 3));
export const grin = (depth: number): string =>
  shape(`M-11 11q11 3 22 0-1 ${depth}-11 ${depth}t-11-${depth}`, INK) + oval(0, 7 + depth, 6, 3.5, '#ff7d8e');
const drop = (x: number, y: number): string => shape(`M${x} ${y}q9 13 0 14-9-1 0-14`, TEAR);
const COIN =
  disc(1, 2, 14, '#c8921a') + disc(0, 0, 14, '#ffd23f') + line('M-8 0a8 8 0 0 1 8-8', '#fff6c0', 3);

const STRAIGHT: Bend = [10, -14, 10, -5];
const STANCES: Record<Pose, Stance> = {
  rest: {
    face: openEyes(7) + line('M-8 15q8 8 16 0', INK, 3),
    head: [-4, 0],
    arms: [
      [32, -48, 18, -38],
      [40, -52, 50, -72],
    ],
    legs: [STRAIGHT, STRAIGHT],
    feeler: [12, -58, 28, -58],
    wings: 52,
    light: 0.8,
  },
  pleased: {
    face: HAPPY_EYES + grin(13),
    head: [7, 0],
    arms: [
      [36, -44, 44, -64],
      [44, -56, 54, -80],
    ],
    legs: [STRAIGHT, [22, -24, 28, -14]],
    feeler: [10, -52, 20, -62],
    wings: 42,
    light: 1,
    extra: put(61, -97, COIN) + sparkles('#fff6c0', [70, -126, 0.8]),
  },
  dismayed: {
    face: openEyes(3.5, 0) + WORRIED_BROWS + oval(0, 20, 6, 8, INK),
    head: [-9, 2],
    arms: [
      [46, -54, 34, -76],
      [46, -58, 36, -84],
    ],
    legs: [
      [18, -18, 20, -5],
      [22, -28, 30, -20],
    ],
    feeler: [34, -36, 44, -54],
    wings: 74,
    light: 0.35,
    extra: line('M58-128l9-8M62-114l12-2M-58-126l-9-8', WHITE, 3),
  },
  anxious: {
    face: openEyes(5.5, -4) + WORRIED_BROWS + line('M-10 18q3-5 7 0t7 0 6 0', INK, 2.6) + drop(33, -24),
    head: [3, 5],
    arms: [
      [26, -38, 6, -52],
      [26, -38, 6, -52],
    ],
    legs: [
      [0, -14, 13, -5],
      [0, -14, 13, -5],
    ],
    feeler: [24, -58, 6, -56],
    wings: 100,
    light: 0.5,
  },
  won: {
    face: HAPPY_EYES + grin(18),
    head: [-6, -3],
    arms: [
      [46, -62, 58, -98],
      [46, -62, 58, -98],
    ],
    legs: [
      [16, -16, 24, -8],
      [24, -28, 34, -22],
    ],
    feeler: [14, -46, 28, -60],
    wings: 58,
    light: 1,
    extra: sparkles('#ffe66b', [-66, -134, 1.2], [68, -130, 1], [0, -164, 0.9], [64, -40, 0.8]),
  },
  lost: {
    face:
      pair(line('M7-1q8 9 17 1', INK, 3.5)) + WORRIED_BROWS + line('M-7 21q7-7 14 0', INK, 3) + drop(-23, 7),
    head: [10, 12],
    arms: [
      [26, -44, 24, -24],
      [26, -44, 24, -24],
    ],
    legs: [STRAIGHT, STRAIGHT],
    feeler: [36, -58, 47, -28],
    wings: 116,
    light: 0,
  },
};

function bent(x: number, y: number, [elbowX, elbowY, endX, endY]: Bend, width: number): string {
  return line(`M${x} ${y}Q${elbowX} ${elbowY} ${endX} ${endY}`, LIMB, width);
}

export const arm = (bend: Bend): string => bent(14, -56, bend, 6) + disc(bend[2], bend[3], 6.5, SKIN);
export const leg = (bend: Bend): string =>
  bent(9, -30, bend, 6) + oval(bend[2] + 3, bend[3], 9.5, 5, '#8a3a1e');

export function wing(turn: number): string {
  const leaf =
    shape('M0 0C-22-22-20-66 0-66S22-22 0 0', '#d5f1ff') + line('M0-10V-50M0-30l7-11', '#9ccdf2', 2);
  return (
    put(8, -56, leaf, { turn: turn + 34, scale: 0.68, opacity: 0.7 }) +
    put(8, -58, leaf, { turn, opacity: 0.92 })
  );
}

function tail(light: number): string {
  const halo = [54, 45, 36].map((r) => faded(0.14 * light, oval(0, -4, r, r * 0.72, '#d4ff5a'))).join('');
  const bulb = oval(0, 0, 29, 22, '#c4e636') + oval(-1, -2, 26, 19, '#f4ff7a') + oval(-7, -3, 14, 11, WHITE);
  const ribs = line('M9-19q-9 19 0 38M19-14q-7 14 0 28', '#9cb530', 2);
  return halo + oval(0, 0, 29, 22, '#7d9148') + faded(0.15 + 0.85 * Math.min(1, light * 1.25), bulb) + ribs;
}

export function head({ face, feeler, light }: Pick<Stance, 'face' | 'feeler' | 'light'>): string {
  const [, , x, y] = feeler;
  const tip = faded(0.25 * light, disc(x, y, 10, '#ffe66b')) + disc(x, y, 5.5, light ? '#ffe66b' : '#b0a468');
  return [
    pair(bent(10, -30, feeler, 3.5) + tip),
    oval(0, 0, 40, 35, SHADE),
    oval(1, -2, 37, 32, SKIN),
    shape('M-20-29Q0-42 20-29 8-32 0-26-8-32-20-29', COAT, 1),
    pair(oval(26, 12, 7, 4.5, '#ff8a7a')),
    face,
  ].join('');
}

/** With the origin at the middle of its feet, and within `HOST_SIZE`. It needs no definitions. */
export function firefly(pose: Pose): string {
  const stance = STANCES[pose];
  const { arms, legs, wings, light, extra = '' } = stance;
  const [turn, sunk] = stance.head;
  const scarf = shape('M0-58q14 2 16 16-13 0-16-16M0-58q-12 0-16 11 13 3 16-11', '#5fd08a');
  return [
    pair(wing(wings)),
    put(-28, -36, tail(light), { turn: -14 }),
    pair(leg(legs[1]), leg(legs[0])),
    oval(0, -44, 20, 23, COAT),
    oval(3, -41, 12, 16, '#ffdcae'),
    scarf,
    put(0, sunk - 96, head(stance), { turn }),
    pair(arm(arms[1]), arm(arms[0])),
    extra,
  ].join('');
}
