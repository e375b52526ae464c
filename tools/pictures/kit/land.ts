import { at } from '../../../src/logic/helpers/at';
import { PICTURE_HEIGHT } from '../../../src/logic/spot/picture';
import { alpha, darker, lighter, mix, tones, type Colour } from './colour';
import { shadow } from './props';
import { dice } from './scatter';
import { blob, clip, linear, path, place, polygon, smooth, times, type Art } from './svg';

/** Ground from a smooth skyline, given left to right, down to the foot of the frame. */
export function hill(skyline: readonly number[], top: Colour, bottom: Colour = darker(top, 0.15)): Art {
  return path(`${smooth(skyline)}V${PICTURE_HEIGHT}H${at(skyline, 0)}Z`, linear([top, bottom]));
}

export interface MountainOptions {
  /** The share of its height under snow. */
  snow?: number;
  /** The colour that its foot fades into. */
  haze?: Colour;
}

/** A craggy peak, lit from the left, with the middle of its foot at (x, y). */
export function mountain(
  x: number,
  y: number,
  width: number,
  height: number,
  colour: Colour,
  { snow = 0, haze = lighter(colour, 0.5) }: MountainOptions = {},
): Art {
  const random = dice('mountain', x, y);
  const slope = (reach: number, rough: number): number[][] =>
    times(6, (index) => {
      const down = (index + 1) / 6;
      return [
        reach * down ** 1.15 + (index % 2 ? 1 : -1) * random.between(0.2, 1) * rough,
        -height * (1 - down),
      ];
    });
  const left = slope(-width / 2, width * 0.022)
    .reverse()
    .flat();
  const outline = [...left, 0, -height, ...slope(width / 2, width * 0.022).flat()];
  const shaded = [0, -height, ...slope(width * 0.06, width * 0.04).flat(), width, 0, width, -height];
  const snowline = times(15, (index) => [
    (index - 7) * width * 0.035,
    -height * (1 - snow * (index % 2 ? random.between(0.6, 0.85) : random.between(1, 1.25))),
  ]);
  const body = polygon(outline, colour);
  return place(x, y, [
    body,
    clip(body, [
      snow > 0 &&
        polygon([-width / 2, -height, ...snowline.flat(), width / 2, -height], mix(colour, '#ffffff', 0.88)),
      polygon(shaded, alpha(darker(colour, 0.5), 0.26)),
    ]),
    polygon(outline, linear([[0.3, alpha(haze, 0)], alpha(haze, 0.9)])),
  ]);
}

export function rock(x: number, y: number, width: number, colour: Colour = '#98a0ac'): Art {
  const random = dice('rock', x, y);
  const { light, base, dark } = tones(colour);
  const [top, lean] = [-random.between(24, 34), random.between(-7, 7)];
  const body = blob(
    [-25, -3, -19, top * 0.65, lean - 4, top, lean + 13, top * 0.82, 25, -6, 18, 1, -14, 1],
    dark,
  );
  const faces = [
    blob([-30, -6, -20, top, 14, top - 2, 12, top * 0.45, 0, -5], base),
    blob([-20, top * 0.62, lean - 6, top - 2, lean + 8, top * 0.85, -4, top * 0.62], light),
  ];
  return [shadow(x, y, width * 1.2), place(x, y, [body, clip(body, faces)], { scale: width / 50 })];
}
