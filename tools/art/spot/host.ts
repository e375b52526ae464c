// The Raccoon, who keeps the gallery.
import type { Pose } from '../../../src/objects/poses';
import { hostSheet } from '../hostSheet';
import { disc, faded, line, oval, put, shape, tag } from '../svg';
import { beret, EYES, FUR, head, withMirror } from './face';

export const COAT = { face: '#2fa9b8', shade: '#1d8496' };
const GOLD = { face: '#ffd23f', shade: '#f2b01e', light: '#ffeb9c' };

export const tail = [
  shape('M0 0C-40 4-62-26-50-78-40-48-12-50 8-34Z', FUR.light),
  shape('M-50-78Q-46-64-38-57L-53-48Q-54-62-50-78ZM-28-50-15-45-38-12-48-27ZM-4-41 8-34-8 0-25-4Z', FUR.dark),
].join('');

export const body = [
  withMirror(oval(-21, -6, 17, 7, FUR.dark)),
  shape('M-43-12Q-48-88 0-90 48-88 43-12 0-4-43-12Z', COAT.face),
  shape('M20-85Q47-70 43-12L24-9Q30-50 20-85Z', COAT.shade),
  disc(0, -42, 4, GOLD.face) + disc(0, -24, 4, GOLD.face),
  line('M-19-70-23-44', GOLD.shade, 12),
  line('M-28-78Q0-60 28-78', GOLD.face, 15),
].join('');

/** From a shoulder, by way of an elbow, to a paw. */
function arm(side: -1 | 1, elbow: [number, number], paw: [number, number]): string {
  const sleeve = `M${side * 33}-64Q${elbow.join(' ')} ${paw.join(' ')}`;
  return line(sleeve, COAT.shade, 19) + disc(...paw, 11.5, FUR.dark);
}

/** Drawn round its lens, with the handle straight down. */
function magnifier(x: number, y: number, turn: number, seen = ''): string {
  const glass = [
    faded(seen ? 0.2 : 0.9, disc(0, 0, 26, '#a2efff')),
    tag('circle', { r: 27, fill: 'none', stroke: GOLD.shade, 'stroke-width': 7 }),
    line('M-22-16A27 27 0 0 1 3-27', GOLD.light, 3),
    line('M-17 4A17 17 0 0 1-13-11', '#fff', 3),
  ].join('');
  return put(x, y, put(0, 0, line('M0 30V68', '#8a4a2a', 10), { turn }) + seen + glass);
}

const enlarged = (pose: Pose): string => disc(0, 0, 26, FUR.dark) + put(0, 0, EYES[pose], { scale: 1.9 });
const spark = shape('M0-12Q2-2 12 0 2 2 0 12-2 2-12 0-2-2 0-12Z', GOLD.face);

interface Stance {
  /** The head's tilt in degrees, and how far it sinks. */
  tilt: number;
  sink: number;
  wag: number;
  /** On the head, so it tilts with it. */
  hat: string;
  /** The arms, and what they hold. */
  front: string;
}

const STANCES: Record<Pose, Stance> = {
  rest: {
    tilt: 0,
    sink: 0,
    wag: 0,
    hat: put(-6, -50, beret, { turn: -10 }),
    front:
      arm(-1, [-62, -44], [-38, -30]) +
      magnifier(30, -123, -33, enlarged('rest')) +
      arm(1, [56, -40], [63, -72]),
  },
  pleased: {
    tilt: -7,
    sink: 0,
    wag: 10,
    hat: put(-4, -53, beret, { turn: -4 }),
    front:
      arm(-1, [-66, -60], [-72, -92]) +
      magnifier(82, -142, 8) +
      arm(1, [66, -52], [74, -84]) +
      put(-86, -128, spark),
  },
  dismayed: {
    tilt: 7,
    sink: 4,
    wag: -12,
    hat: put(-12, -57, beret, { turn: -24 }),
    front: arm(-1, [-74, -70], [-56, -112]) + magnifier(84, -36, 130) + arm(1, [44, -66], [46, -68]),
  },
  anxious: {
    tilt: 0,
    sink: 6,
    wag: 16,
    hat: put(-2, -52, beret, { turn: 4 }),
    front:
      arm(-1, [-46, -40], [-20, -74]) +
      magnifier(30, -117, -12, enlarged('anxious')) +
      arm(1, [58, -40], [42, -58]),
  },
  won: {
    tilt: 5,
    sink: -2,
    wag: 14,
    hat: '',
    front: [
      put(-68, -176, beret, { turn: -32, scale: 0.85 }),
      arm(-1, [-84, -84], [-82, -146]),
      magnifier(86, -176, 4),
      arm(1, [80, -76], [82, -118]),
      put(16, -194, spark, { scale: 1.1 }) + put(100, -70, spark, { scale: 0.8 }),
    ].join(''),
  },
  lost: {
    tilt: -8,
    sink: 12,
    wag: -30,
    hat: '',
    front: [
      magnifier(78, -31, 100),
      put(0, -34, beret, { turn: 8, scale: 0.8 }),
      arm(-1, [-50, -44], [-28, -42]),
      arm(1, [50, -44], [24, -38]),
    ].join(''),
  },
};

/** The origin is between its feet. It stays within 240 by 212. */
export function raccoon(pose: Pose): string {
  const { tilt, sink, wag, hat, front } = STANCES[pose];
  return [
    put(-36, -22, tail, { turn: wag }),
    body,
    put(0, sink - 124, head(pose) + hat, { turn: tilt }),
    front,
  ].join('');
}

export const host = hostSheet(240, 212, raccoon);
