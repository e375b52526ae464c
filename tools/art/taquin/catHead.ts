// The Cat's head, round the origin and about 124 wide. Paired parts are drawn on the left and mirrored.
import type { Pose } from '../../../src/objects/poses';
import { disc, faded, line, oval, put, shape, tag } from '../svg';

export const FUR = {
  light: '#b4b0da',
  mid: '#9893c6',
  shade: '#7a74ac',
  stripe: '#5f598f',
  deep: '#4d4778',
  cream: '#fff6e0',
  creamShade: '#e9d9c8',
  pink: '#ffadc4',
} as const;
const INK = '#2a1f52';
const SKULL =
  'M0-46C34-46 54-28 58-4L66 6 59 10 64 20 54 22C44 40 22 46 0 46S-44 40-54 22L-64 20-59 10-66 6-58-4C-54-28-34-46 0-46Z';

const mirrored = (piece: string): string => tag('g', { transform: 'scale(-1 1)' }, piece);
export const paired = (piece: string): string => piece + mirrored(piece);

const EAR_OUTLINE = 'M-19 12Q-25-16-15-36Q6-28 20-6Z';
const EAR =
  shape(EAR_OUTLINE, FUR.stripe, 5.5) +
  shape(EAR_OUTLINE, FUR.light, 3.5) +
  shape('M-13 2Q-16-13-11-25Q1-19 8-8Z', FUR.pink, 2) +
  line('M-11 1-8-8M-4-1-3-9', FUR.cream, 2.4);

const WHISKERS = line('M-36 19Q-56 13-76 16M-35 25Q-55 24-72 33', '#fff', 1.8);
const MARKINGS =
  shape('M0-46C22-46 38-38 47-27Q0-48-54-16C-46-34-28-46 0-46Z', '#c9c6e8') +
  shape('M-5-45H5L0-22ZM-20-42-12-44-12-27ZM20-42 12-44 12-27Z', FUR.stripe, 1) +
  paired(shape('M-57-7-44-1-59 1ZM-58 9-46 10-57 15Z', FUR.shade, 1)) +
  shape('M0-12C8 8 30 8 41 34Q24 46 0 46T-41 34C-30 8-8 8 0-12Z', FUR.cream) +
  paired(faded(0.6, oval(-37, 15, 9, 5.5, FUR.pink)));
const NOSE = shape('M-4 12H4L0 17Z', '#f9739f', 2);

/** `glance` moves the pupil sideways. */
function openEye(x: number, pupil: number, glance = 0): string {
  const look = oval(0, 0, pupil, pupil / 2 + 5, INK) + disc(-3, -4.5, 3, '#fff') + disc(3, 4, 1.4, '#fff');
  return put(x, -3, oval(0, -1, 13, 14, INK) + oval(0, 0, 11.6, 12.4, '#d6ef6a') + put(glance, 0, look));
}

const openEyes = (pupil: number, glance?: number): string =>
  openEye(-25, pupil, glance) + openEye(25, pupil, glance);
const brows = (path: string): string => paired(line(path, FUR.deep, 3.2));
const LIPS = line('M-12 22q7 7 12-3 5 10 12 3', FUR.deep, 2.2);

export function laugh(depth: number): string {
  const mouth = shape(`M-11 24Q-4 26 0 20 4 26 11 24C11 ${depth + 4}-11 ${depth + 4}-11 24Z`, '#8c2350');
  return mouth + oval(0, depth - 5.5, 6, 4, '#ff8fb0') + LIPS;
}

/** `ears` is how far they turn down, in degrees. */
const FACES: Record<Pose, { ears: number; features: string }> = {
  rest: { ears: 4, features: paired(line('M-36-2q10 11 22 1', INK, 3.8)) + LIPS },
  pleased: { ears: -6, features: openEye(-25, 8.5) + line('M14 1q11-14 23-1', INK, 4) + laugh(37) },
  dismayed: {
    ears: 42,
    features:
      openEyes(3) + brows('M-37-20-17-27') + oval(0, 32, 7, 8.5, '#8c2350') + oval(0, 36, 4.5, 3, '#ff8fb0'),
  },
  anxious: {
    ears: 14,
    features: openEyes(8, -3) + brows('M-35-22-18-25') + line('M-10 28q3-4 6.7 0t6.7 0 6.7 0', FUR.deep, 2.2),
  },
  won: { ears: -10, features: paired(line('M-37 0q11-17 23 0', INK, 4.2)) + laugh(44) },
  lost: {
    ears: 26,
    features:
      openEyes(7.5) +
      paired(shape('M-40-1V-19H-10V-7Z', FUR.light) + line('M-39-1-12-7', INK, 3)) +
      line('M0 18v5M-8 28q8-8 16 0', FUR.deep, 2.2),
  },
};

export function catHead(pose: Pose, features = FACES[pose].features): string {
  const { ears } = FACES[pose];
  return (
    put(0, 1.5, shape(SKULL, FUR.stripe, 4)) +
    paired(put(-33, -29, EAR, { turn: -ears })) +
    shape(SKULL, FUR.light, 1) +
    MARKINGS +
    features +
    NOSE +
    paired(WHISKERS)
  );
}
