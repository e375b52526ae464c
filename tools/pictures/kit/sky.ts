import { PICTURE_WIDTH } from '../../../src/logic/spot/picture';
import { alpha, mix, type Colour } from './colour';
import { dice } from './scatter';
import {
  circle,
  clip,
  ellipse,
  linear,
  path,
  place,
  radial,
  rect,
  times,
  type Art,
  type Placing,
} from './svg';

/** Colours from the top of the frame down to the horizon. */
export const sky = (colours: readonly Colour[], horizon = 600): Art =>
  rect(0, 0, PICTURE_WIDTH, horizon, linear(colours));

/** A soft pool of light. It alters every pixel it reaches, so keep it out of changes or keep it small. */
export const glow = (x: number, y: number, radius: number, colour: Colour, strength = 0.7): Art =>
  circle(
    x,
    y,
    radius,
    radial([alpha(colour, strength), [0.4, alpha(colour, strength * 0.4)], alpha(colour, 0)]),
  );

export const sun = (x: number, y: number, radius: number, colour: Colour = '#fff6cf'): Art => [
  glow(x, y, radius * 7, colour, 0.9),
  circle(x, y, radius * 1.4, alpha(colour, 0.35)),
  circle(x, y, radius, mix(colour, '#ffffff', 0.5)),
];

/** A flat-bottomed cloud, different at every place. */
export function cloud(
  x: number,
  y: number,
  width: number,
  { colour = '#ffffff', shade = '#d5e2f2', flip = false } = {},
): Art {
  const random = dice('cloud', x, y);
  const peak = random.between(1.6, 3.4);
  const puffs = times(6, (index) => {
    const radius = Math.max(7, 20 - Math.abs(index - peak) * 5 + random.between(-2, 2));
    return circle(-38 + index * 15, -radius * 0.6, radius, colour);
  });
  const shape = [puffs, rect(-52, -8, 104, 8, colour, 4)];
  const underside = times(4, (index) => ellipse(-40 + index * 27, 1, 20, random.between(4, 9), shade));
  return place(x, y, clip(rect(-60, -50, 120, 50, colour), [shape, clip(shape, underside)]), {
    scale: width / 104,
    flip,
  });
}

/** A distant bird on the wing. */
export const bird = (
  x: number,
  y: number,
  span: number,
  { colour = '#44557a', ...placing }: Placing & { colour?: Colour } = {},
): Art =>
  place(x, y, path('M-12-3Q-5-9 0-2Q5-10 12-5Q5-5 0 3Q-5-4-12-3Z', colour), { ...placing, scale: span / 24 });

/** Up to six birds in a loose line. */
export function flock(x: number, y: number, count: number, colour: Colour = '#44557a'): Art {
  const random = dice('flock', x, y);
  return times(count, (index) =>
    bird(x + index * 25, y + (index % 2) * 17 + random.between(-4, 4), random.between(22, 30), {
      colour,
      turn: random.between(-14, 14),
    }),
  );
}
