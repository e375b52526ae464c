// The Raccoon's head, drawn round the bridge of its nose.
import type { Pose } from '../../../src/objects/poses';
import { disc, faded, line, oval, put, shape, tag } from '../svg';

export const FUR = { light: '#aeaacd', middle: '#8a85b0', dark: '#4a4272' };
const PUPIL = '#2a1f52';
const TEAR = '#6fd8f7';

export const withMirror = (half: string): string => half + tag('g', { transform: 'scale(-1 1)' }, half);

const openEye = (pupil: number, glance: number): string =>
  disc(0, 0, 10, '#fff') +
  oval(glance, 0, pupil, pupil * 1.25, PUPIL) +
  disc(glance + pupil * 0.35, -pupil * 0.5, pupil * 0.38, '#fff');
const smilingEye = line('M-8 3Q0-9 8 3', '#fff', 4.5);

export const EYES: Record<Pose, string> = {
  rest: openEye(5.6, 1.5),
  pleased: smilingEye,
  dismayed: line('M-7-6 6 0-7 6', '#fff', 4),
  anxious: openEye(3.2, 2),
  won: smilingEye,
  lost: openEye(6.4, 0) + shape('M-12-12H12V-8L-12 0Z', FUR.dark),
};

const laugh = shape('M-14 26Q0 31 14 26 12 44 0 44T-14 26Z', PUPIL) + oval(0, 39, 7, 4.5, '#ff7fa8');

const MOUTHS: Record<Pose, string> = {
  rest: line('M-11 28q5 7 11 1 6 6 11-1', FUR.dark, 2.6),
  pleased: laugh,
  dismayed: oval(0, 35, 6, 6.5, PUPIL),
  anxious: line('M-12 34l5-4 5 4 4-4 5 4 5-4', FUR.dark, 2.6),
  won: laugh,
  lost: line('M-9 37q9-9 18 0', FUR.dark, 2.8),
};

const drop = shape('M0-10C9 2 6 8 0 8S-9 2 0-10Z', TEAR) + disc(-2, 3, 1.6, '#fff');
const DROPS: Partial<Record<Pose, string>> = {
  anxious: put(-62, -26, drop, { turn: 25, scale: 1.3 }) + put(-75, -8, drop, { turn: 50, scale: 0.8 }),
  lost: put(-34, 18, drop),
};

const EAR_DROOP: Partial<Record<Pose, number>> = { dismayed: 22, anxious: 10, lost: 48 };
const ear =
  shape('M-16 10Q-26-26-12-32 8-30 16-10Z', FUR.middle, 2.5) +
  shape('M-11 2Q-17-18-10-22 1-20 6-8Z', FUR.dark);

export const beret = [
  oval(0, 3, 43, 14, '#a82a68'),
  oval(-4, -3, 46, 15, '#e0478f'),
  line('M-4-16v-7', '#e0478f', 6),
  line('M-36-7q10-6 24-7', '#ff8cc6', 3),
].join('');

export function head(pose: Pose, eye = EYES[pose]): string {
  const half = [
    shape('M-6-14C-22-38-50-24-66 14-48 36-24 47 1 47V6Z', '#fff'),
    shape('M-7-4C-20-27-45-17-58 16-40 28-18 20-7-4Z', FUR.dark),
    faded(0.5, oval(-31, 30, 8, 4, '#ff9cc0')),
    put(-27, 1, eye),
  ].join('');
  return [
    withMirror(put(-36, -34, ear, { turn: -(EAR_DROOP[pose] ?? 0) })),
    shape('M0-52C34-52 52-34 56-12L70 10C48 35 24 46 0 46S-48 35-70 10L-56-12C-52-34-34-52 0-52Z', FUR.light),
    shape('M0-44Q9-24 0 8-9-24 0-44Z', FUR.middle),
    withMirror(half),
    MOUTHS[pose],
    oval(0, 18, 8.5, 6, PUPIL) + oval(-2, 16, 3, 1.4, FUR.middle),
    DROPS[pose] ?? '',
  ].join('');
}
