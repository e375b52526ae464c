import type { Point } from '../../logic/geometry/direction';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../../logic/spot/picture';
import { RING_WIDENING } from '../../logic/spot/ring';
import { palette, tones } from '../../palette';
import type { Art } from '../Art';
import { polyline, ring, type Context } from '../paint';
import { PINK } from './colours';

/** Each kind differs in more than its colour: found is solid, the others are dashed. */
const RINGS = {
  found: { colour: PINK, dashes: [] },
  revealed: { colour: tones.cyan.face, dashes: [4, 2.2] },
  hint: { colour: tones.yellow.face, dashes: [1.5, 2.2] },
};
const TILT = -0.25;

export type RingKind = keyof typeof RINGS;

/** An ellipse a little wider than tall, as a pen would draw it. `pen` is the width of its line. */
export function paintRing(
  context: Context,
  kind: RingKind,
  { x, y }: Point,
  radius: number,
  pen: number,
): void {
  const { colour, dashes } = RINGS[kind];
  context.beginPath();
  context.ellipse(x, y, radius * RING_WIDENING, radius, TILT, 0, Math.PI * 2);
  context.lineCap = 'round';
  context.setLineDash(dashes.map((length) => length * pen));
  for (const [style, width] of [
    [kind === 'found' ? '#fff' : palette.well, 1.9],
    [colour, 1],
  ] as const) {
    context.strokeStyle = style;
    context.lineWidth = pen * width;
    context.stroke();
  }
}

/** Darkens the picture but for some circles, which do not overlap. */
export function paintSpotlights(context: Context, lights: readonly (Point & { radius: number })[]): void {
  context.beginPath();
  context.rect(0, 0, PICTURE_WIDTH, PICTURE_HEIGHT);
  for (const { x, y, radius } of lights) {
    context.moveTo(x, y);
    context.ellipse(x, y, radius * RING_WIDENING, radius, TILT, 0, Math.PI * 2);
  }
  context.fillStyle = `${palette.well}77`;
  context.fill('evenodd');
}

/** A slanting band of light, as on varnish, which crosses the picture as `progress` goes from 0 to 1. */
export function paintGleam(context: Context, progress: number): void {
  context.transform(1, 0, -0.5, 1, (progress * 1.7 - 0.3) * PICTURE_WIDTH, 0);
  context.fillStyle = '#fff8';
  context.fillRect(0, 0, 150, PICTURE_HEIGHT);
  context.fillRect(180, 0, 40, PICTURE_HEIGHT);
}

export function crossArt(size: number): Art {
  const [near, far] = [size * 0.2, size * 0.8];
  const paint = (context: Context): void => {
    for (const [colour, width] of [
      ['#fff', 0.3],
      [tones.red.face, 0.17],
    ] as const) {
      polyline(
        context,
        [
          { x: near, y: near },
          { x: far, y: far },
        ],
        size * width,
        colour,
      );
      polyline(
        context,
        [
          { x: far, y: near },
          { x: near, y: far },
        ],
        size * width,
        colour,
      );
    }
  };
  return { name: 'cross', width: size, height: size, paint };
}

export const cursorArt: Art = {
  name: 'cursor',
  width: 34,
  height: 34,
  paint: (context) => {
    for (const [colour, width] of [
      [palette.well, 5],
      ['#fff', 2.5],
    ] as const) {
      ring(context, 17, 17, 13, width, colour);
      ring(context, 17, 17, 0.5, width, colour);
    }
  },
};
