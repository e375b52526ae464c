// The museum's pictures. Each has a twin with a difference or two, for those who look.
import { copies } from '../../night/paints';
import { clipped, gradient, symbol } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import { dots, SHADE } from '../../taquin/map/paint';
import { head } from '../face';
import { GILDING } from './materials';

/** Fills 80 by 60 round the origin. */
export type Subject = (isTwin: boolean) => string;

export const canvas = (...colours: string[]): string =>
  box(-40, -30, 80, 60, 0, gradient(-30, 30, ...colours));

export const sailing: Subject = (isTwin) =>
  canvas('#8a5cd0', '#ff8ca0', '#ffd878', '#ffd878') +
  disc(isTwin ? -24 : 20, 6, 11, '#fff8d0') +
  box(-40, 10, 80, 20, 0, '#3c78c8') +
  line('M12 16h18M16 22h10M-34 24h12', '#ffd8a0', 2) +
  shape('M-20 12H8L3 19H-15Z', '#5c1440') +
  shape('M-6 10V-20L8 10ZM-8 10V-12L-19 10Z', '#fff');

export const starry: Subject = (isTwin) =>
  canvas('#1c2c88', '#4888d8') +
  line('M-40-6Q-20-22-4-10T-10 0Q-16-6-8-8M0 2Q20 8 40-6', '#a8d8ff', 3) +
  dots(isTwin ? '-28,-21 10,-20' : '-28,-21 10,-20 -8,-23 16,-6', '#ffe868', 6) +
  disc(29, -18, 7, '#ffd23f') +
  shape('M-40 20Q0 6 40 16V30H-40Z', '#242868') +
  shape('M-34 30Q-32 0-26-12-20 6-16 30Z', '#143c3c') +
  dots('4,22 14,20 26,23', '#ffd23f', 3.5);

export const sunflowers: Subject = (isTwin) =>
  canvas('#78d8d0', '#30a8b8') +
  box(-40, 20, 80, 10, 0, '#e8a048') +
  line('M0 10V-14M0 10-18-6M0 10 18-4', '#247848', 2.5) +
  shape('M-7 6H7Q16 20 7 27H-7Q-16 20-7 6Z', isTwin ? '#e0478f' : '#fff0d0') +
  copies(
    line('M0-6a6 6 0 1 0 .1 0', '#ffd23f', 8, '0 4.7') + disc(0, 0, 4.5, '#84401c'),
    '0,-16 -19,-6 19,-4',
  );

export const blocks: Subject = (isTwin) =>
  canvas('#fff', '#fff0e0') +
  box(-14, -30, 54, 38, 0, '#f04848') +
  box(-40, 8, 26, 22, 0, '#3060d0') +
  (isTwin ? box(-40, -30, 26, 18, 0, '#ffd23f') : box(22, 8, 18, 22, 0, '#ffd23f')) +
  line('M-14-30V30M-40 8H40M-40-12h26M22 8V30', '#2a1f52', 3);

export const portrait: Subject = (isTwin) =>
  canvas('#b8dc98', '#3c8868') +
  oval(0, 30, 22, 20, isTwin ? '#3060d0' : '#9e2f6c') +
  dots('-14,13 -7,16 0,17 7,16 14,13', '#fff', 8) +
  put(0, -3, symbol(head('rest')), { scale: 0.36 });

export const alps: Subject = (isTwin) =>
  canvas('#58b8f0', '#e0f8ff') +
  shape('M-40 14-14-20 4 4 18-10 40 16V30H-40Z', '#8888d0') +
  shape('M-14-20-24-7-16-10-11-5-6-9Z', '#fff') +
  shape('M-40 18Q0 6 40 20V30H-40Z', '#68c058') +
  (isTwin ? '' : box(12, 14, 13, 10, 0, '#fff') + shape('M9 15 18 7 28 15Z', '#e04848'));

const FRAME = symbol(
  box(-46, -34, 98, 78, 4, SHADE),
  box(-49, -39, 98, 78, 3, GILDING[2]),
  box(-48, -38, 94, 74, 3, GILDING[1]),
  line('M-45 33V-35H43', GILDING[0], 2),
  dots('-46,-36 46,-36 -46,36 46,36 0,-39', GILDING[2], 13),
  dots('-47,-37 45,-37 -47,35 45,35 -1,-40', GILDING[0], 7),
  box(-42, -32, 84, 64, 0, '#96570f'),
);

/** About 100 by 80, round the origin. */
export const framed = (subject: Subject, isTwin = false): string =>
  symbol(FRAME, clipped('M-40-30H40V30H-40Z', subject(isTwin)));

/** A picture and its twin, side by side. */
export const twins = (subject: Subject): string =>
  put(-58, 0, framed(subject)) + put(58, 0, framed(subject, true));
