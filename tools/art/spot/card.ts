// The Raccoon in its gallery, on the trail of a balloon.
import { tones } from '../../../src/palette';
import { band, cardOf, stripes } from '../card';
import { ring, WHITE } from '../pieces';
import { box, disc, faded, line, oval, put, shape } from '../svg';
import { raccoon } from './host';

const gallery = (rail: number): string =>
  band('#ffe0e4') +
  stripes(-300, 600, '#ffd0da', '14') +
  put(0, rail, band('#9e2f6c', 0) + stripes(44, 60, '#87245b', '50 12') + band('#fff5f2', -3, 6));

const fir = (x: number, y: number, scale: number): string =>
  put(x, y, shape('M0-34 9-18H5L13 0H-13L-5-18H-9Z', '#1f7d55') + shape('M0-34 9-18H5L13 0H0Z', '#17603f'), {
    scale,
  });

export const LAKE = [
  box(-72, -50, 144, 100, 0, '#6fc0f5'),
  box(-72, -22, 144, 40, 0, '#aee0fb'),
  line('M-60-34h22m-14-6h7M10-40h14', WHITE, 7),
  shape('M-72 16V-4L-52-20-38-8-14-38 14-6 30-16 72 12V16Z', '#8592d6'),
  shape('M-14-38 14-6 0 16H-18L-9-12Z', '#6a74bd'),
  shape('M-14-38 0-22-7-24-12-17-18-24-27-22ZM-52-20-44-13-52-14-60-13Z', WHITE),
  shape('M-72 8Q-40-2-8 12T72 4V30H-72Z', '#6cc46a'),
  box(-72, 21, 144, 29, 0, '#2f9fd8'),
  line('M-16 40H2M-8 30h10M-64 27h9', '#a8e4ff', 1.6),
  shape('M72 18Q24 22 18 50H72Z', '#4aa855'),
  box(-4, 6, 20, 14, 0, '#fff6e0') + box(12, -4, 8, 24, 0, '#f2e0c0'),
  shape('M-7 7-2 0H12V7ZM10-4 16-17 22-4Z', '#e5484d'),
  fir(-62, 20, 0.7) + fir(-48, 20, 0.5) + fir(58, 46, 1.1) + fir(40, 44, 0.7),
  shape('M-52 40h24l-5 6h-14Z', '#a8502a') + shape('M-39 38V17L-28 38ZM-41 38V23L-51 38Z', WHITE),
].join('');

const BALLOON =
  oval(0, -2, 8, 9, '#f43f5e') + oval(0, -2, 3, 9, '#fff6e0') + box(-2.5, 8, 5, 4, 1, '#8a4a2a');

/** Whatever is in its sky is the difference. */
function painting(difference: string): string {
  return [
    faded(0.18, box(-79, -53, 162, 118, 4, '#5c1440')),
    box(-81, -59, 162, 118, 4, '#f2b93c'),
    line('M-78 56V-56H78', '#ffe79a', 2),
    box(-75, -53, 150, 106, 1, '#b87a18'),
    LAKE,
    put(46, -27, difference + ring(17, 5)),
  ].join('');
}

export const card = cardOf({
  tall:
    gallery(-62) +
    put(0, -182, painting(BALLOON), { scale: 0.98 }) +
    put(-2, 26, raccoon('rest'), { scale: 0.9 }),
  wide:
    gallery(-38) +
    put(-92, -98, painting(BALLOON), { scale: 0.74 }) +
    put(92, -98, painting(disc(0, 0, 8, tones.yellow.face)), { scale: 0.74 }) +
    put(-4, 26, raccoon('rest'), { scale: 0.8 }),
});
