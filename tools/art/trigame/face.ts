// The Mouse's head, round the origin.
import type { Pose } from '../../../src/objects/poses';
import { WHITE } from '../pieces';
import { disc, faded, line, oval, put, shape, tag } from '../svg';

export const FUR = { light: '#f3effd', middle: '#d5cdee', dark: '#b2a6dc' };
export const PINK = { light: '#ffb3cb', dark: '#f283ab' };
const INK = '#2a1f52';

const both = (left: string): string => left + tag('g', { transform: 'scale(-1 1)' }, left);

const openEyes = (size: number, glance: number): string =>
  [-18, 18]
    .map(
      (x) => oval(x, 3, 7 * size, 9 * size, INK) + disc(x + glance, 0, 3, WHITE) + disc(x - 2, 7, 1.3, WHITE),
    )
    .join('');
const wideEyes = (glance: number): string =>
  [-18, 18]
    .map((x) => oval(x, 2, 11, 12, FUR.dark) + oval(x, 2, 9.5, 10.5, WHITE) + disc(x + glance, 2, 4.5, INK))
    .join('');
export const grin = (depth: number): string =>
  shape(`M-13 24Q0 28 13 24Q11 ${depth} 0 ${depth}T-13 24Z`, '#7a2150') +
  oval(0, depth - 3.5, 6, 3.5, PINK.dark) +
  shape('M-4 26h8v5h-8Z', WHITE);
const drop = (x: number, y: number): string => shape(`M${x} ${y}q11 15 0 16-11-1 0-16Z`, '#7fe6ff');

interface Face {
  features: string;
  /** How far each ear hangs, in degrees. */
  ears: [left: number, right: number];
  /** The goggles' tilt. */
  askew?: number;
}

const FACES: Record<Pose, Face> = {
  rest: {
    features: openEyes(1, 2.4) + shape('M-3.5 26h7v6h-7Z', WHITE) + both(line('M0 22q-4 8-11 2', INK, 2.2)),
    ears: [0, 0],
  },
  pleased: {
    features: oval(18, 3, 7, 9, INK) + disc(20, 0, 3, WHITE) + line('M-26 5q8-10 16 0', INK, 3.6) + grin(38),
    ears: [6, -8],
  },
  dismayed: {
    features: both(line('M-25-3l13 6-13 6', INK, 3.6)) + line('M-11 31q3-6 7-1t8 0 7 1', INK, 2.6),
    ears: [34, 8],
    askew: 13,
  },
  anxious: {
    features: wideEyes(3) + oval(0, 31, 6, 5, '#7a2150') + drop(43, -22),
    ears: [16, 16],
  },
  won: { features: both(line('M-27 5q9-14 18 0', INK, 4)) + grin(42), ears: [-7, -7] },
  lost: {
    features:
      openEyes(0.95, -2) +
      both(shape('M-29-9H-8v3L-29 3Z', FUR.light)) +
      line('M-8 32q8-8 16 0', INK, 2.4) +
      drop(-25, 11),
    ears: [48, 48],
    askew: -6,
  },
};

const EAR = disc(-44, -42, 32, FUR.middle) + disc(-43, -40, 23, PINK.dark) + disc(-41, -37, 19.5, PINK.light);

const SKULL =
  shape('M0-42C30-42 44-20 48 6 50 30 22 45 0 45S-50 30-48 6C-44-20-30-42 0-42Z', FUR.middle) +
  shape('M-3-42C24-42 37-20 41 5 43 28 18 42-3 42S-50 30-48 6C-44-20-30-42-3-42Z', FUR.light) +
  shape('M-9-40q0-13 9-16-2 7 1 9 3-7 10-7-4 6-2 14Z', FUR.light);

const lens = (x: number): string =>
  disc(x, -27, 15, '#b9781c') +
  disc(x, -29, 15, '#f7bd3c') +
  disc(x, -29, 10.5, '#1b93b4') +
  disc(x + 1, -28, 9, '#45d6f0') +
  line(`M${x - 4}-28l6-6M${x + 2}-25l2-2`, WHITE, 2.4);
const GOGGLES = line('M-39-19Q0-34 39-19', '#8a4a2a', 8) + lens(-17) + lens(17);

const CHEEK =
  faded(0.8, oval(-32, 18, 8, 5, PINK.light)) + line('M-42 19l-21-4M-41 25l-20 5', FUR.light, 1.5);
const NOSE = shape('M-5 14H5L0 19Z', '#f8679b', 2.5) + oval(-2, 14, 2.4, 1.2, '#ffd0e0');

export function head(pose: Pose, features = FACES[pose].features): string {
  const { ears, askew } = FACES[pose];
  return [
    put(0, 0, EAR, { turn: -ears[0] }),
    tag('g', { transform: `scale(-1 1)rotate(${-ears[1]})` }, EAR),
    SKULL,
    both(CHEEK),
    features,
    NOSE,
    put(0, 0, GOGGLES, { turn: askew ?? 0 }),
  ].join('');
}
