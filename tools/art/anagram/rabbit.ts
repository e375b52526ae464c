// The Rabbit's parts. Its head is drawn round the origin, which is between the eyes.
import type { Pose } from '../../../src/objects/poses';
import { STAR } from '../pieces';
import { box, disc, line, oval, put, shape, tag } from '../svg';

export const FUR = '#fff';
export const SHADE = '#ddd8f5';
export const CREASE = '#b3a9e0';
const PINK = '#ffa9c4';
const DARK = '#2a1f52';
const MOUTH = '#a82a56';
const WATER = '#7fdcff';

export const mirrored = (piece: string): string => tag('g', { transform: 'scale(-1 1)' }, piece);
export const pair = (piece: string): string => piece + mirrored(piece);

const EAR =
  shape('M-11 0C-26-40-20-88 0-96 20-88 26-40 11 0Z', SHADE) +
  shape('M-11 0C-26-40-20-88 0-96 14-80 18-40 5 0Z', FUR) +
  shape('M-4-6C-14-36-11-70-1-78 9-70 11-36 4-6Z', PINK) +
  shape('M-2-6C-7-26-6-46-1-54 4-46 5-26 2-6Z', '#ff8bb1');

const FOLDED_EAR =
  shape('M-11 0C-20-26-20-56-6-70L16-62C22-40 18-18 11 0Z', FUR) +
  shape('M-4-6C-11-26-10-46-3-58L9-52C11-36 9-20 4-6Z', PINK) +
  shape('M-9-66C6-88 46-72 58-40 34-32 6-44-9-66Z', SHADE) +
  shape('M-9-66C6-88 46-72 58-40 36-39 12-48-9-66Z', FUR);

const ear = (turn: number, kind = EAR): string => put(22, -25, kind, { turn });

export const EARS: Record<Pose, string> = {
  rest: mirrored(ear(13)) + ear(12, FOLDED_EAR),
  pleased: mirrored(ear(7)) + ear(16),
  dismayed: mirrored(ear(44, FOLDED_EAR)) + ear(34, FOLDED_EAR),
  anxious: pair(ear(-3)),
  won: pair(ear(24)),
  lost: pair(put(30, -30, EAR, { turn: 143, scale: 0.92 })),
};

const SKULL =
  shape('M0-41C34-41 48-19 50-1 66 21 44 45 0 45S-66 21-50-1C-48-19-34-41 0-41Z', SHADE) +
  shape('M0-41C30-41 42-21 43-2 57 19 38 40-4 40S-64 19-50-1C-48-19-34-41 0-41Z', FUR) +
  shape('M-9-38Q-9-48-3-51-3-46 0-44 3-49 9-49 6-44 8-38Z', FUR) +
  pair(oval(35, 15, 9, 6, '#ffc4d6') + line('M45 11 66 6M46 18l20 3', CREASE, 1.5));

const eye = (x: number): string =>
  put(x, -2, oval(0, 0, 7.4, 9.4, DARK) + disc(2.4, -3.6, 2.9, FUR) + disc(-2.4, 3.8, 1.3, '#8f80e8'));
const stare = (x: number, look: number): string =>
  put(x, -4, oval(0, 0, 11.5, 13, CREASE) + oval(0, 0.6, 10, 11.4, FUR) + disc(look, 0, 5, DARK));
const drop = (x: number, y: number): string =>
  put(x, y, shape('M0-11C11 4 5 9 0 9S-11 4 0-11Z', WATER) + disc(-2, 3, 1.6, FUR));

const TEETH = box(-5.5, 18, 11, 9, 2, FUR);
const LIP = line('M-14 16q7 7 14-1 7 8 14 1', '#8b7fc0', 2.2);
const WORRY = pair(line('M12-25q8 6 18 5', '#8b7fc0', 3));
export const smile = (scale: number): string =>
  put(0, 19, shape('M-11 0H11Q10 16 0 16T-11 0Z', MOUTH) + oval(0, 12.5, 5.5, 3.4, '#ff7fa8'), { scale }) +
  TEETH +
  LIP;

const FACES: Record<Pose, string> = {
  rest: eye(-20) + eye(20) + pair(line('M14-19q6-4 13 0', CREASE, 2.5)) + smile(1),
  pleased: pair(line('M12 0q8-13 17 0', DARK, 4.5)) + smile(1.2),
  dismayed: stare(-20, 1) + stare(20, -1) + WORRY + oval(0, 28, 8, 10, MOUTH) + TEETH,
  anxious:
    stare(-20, -4) +
    stare(20, -4) +
    WORRY +
    box(-14, 19, 28, 12, 5, MOUTH) +
    box(-12, 21, 24, 8, 3, FUR) +
    line('M-4 21v8m8 0v-8', CREASE, 1.5) +
    drop(46, -28),
  won: pair(put(21, -4, shape(STAR, '#f5a714', 1.5), { scale: 1.15, turn: 8 })) + smile(1.3),
  lost:
    pair(line('M12-2q8 9 17 2', DARK, 4)) +
    WORRY +
    line('M0 13v7M-10 27Q0 14 10 27', '#8b7fc0', 2.6) +
    drop(-27, 17),
};

export function head(pose: Pose, ears = EARS[pose], face = FACES[pose]): string {
  return ears + SKULL + face + shape('M-4.5 7h9L0 12Z', '#ff7fa8', 1.5);
}

export const BOW_TIE =
  pair(shape('M0 0 18-9V9Z', '#ff5468', 2.7) + shape('M0 0 14-3V4Z', '#c22d58')) + disc(0, 0, 6, '#ff5468');

const SWEPT_EARS = put(16, -28, EAR, { turn: -28 }) + put(-20, -22, EAR, { turn: -58 });

/** Out of its hat and in mid-leap, towards the right. It fits 260 by 210, round the origin. */
export const LEAPING = [
  line('M-40 62-92 72M48 50l34 30', SHADE, 22),
  disc(-84, 12, 20, SHADE),
  disc(-86, 9, 17, FUR),
  put(-12, 38, oval(0, 0, 68, 40, SHADE) + oval(0, -5, 65, 35, FUR), { turn: -8 }),
  line('M-52 64-104 88M40 42l58 18', FUR, 24),
  line('M-22 28q10 26-20 40M-108 84l8-4m-4 13 8-4M96 55l9 3m-12 5 9 3', CREASE, 2.5),
  put(52, -4, head('rest', SWEPT_EARS) + put(0, 50, BOW_TIE), { turn: 6, scale: 0.86 }),
].join('');
