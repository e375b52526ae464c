import { at } from '../../logic/helpers/at';
import type { Point } from '../../logic/geometry/direction';
import { tones } from '../../palette';
import type { Art } from '../Art';
import { chunkyTile, corners, disc, lettering, polygon, roundedBox, star, type Context } from '../paint';

/** By column: red, green, blue, amber, violet. */
const COLOURS = ['#ee4256', '#1fae6b', '#3578f0', '#f0a010', '#8f55e8'];
const NUMBER_COLOUR = '#6b5733';
/** Below this size a number could not be read. */
const SMALLEST_NUMBERED = 30;

/** By row: diamond, square, triangle, circle, star. */
const FIGURES: ((context: Context, centre: Point, radius: number, colour: string) => void)[] = [
  (context, centre, radius, colour) =>
    polygon(context, corners(centre, 4, radius * 0.92), radius * 0.1, colour),
  (context, { x, y }, radius, colour) => {
    const side = radius * 1.56;
    roundedBox(
      context,
      { x: x - side / 2, y: y - side / 2, width: side, height: side },
      radius * 0.14,
      colour,
    );
  },
  (context, { x, y }, radius, colour) =>
    polygon(context, corners({ x, y: y + radius * 0.2 }, 3, radius), radius * 0.1, colour),
  (context, { x, y }, radius, colour) => disc(context, x, y, radius * 0.88, colour),
  (context, { x, y }, radius, colour) => star(context, { x, y: y + radius * 0.08 }, radius * 1.08, colour),
];

/** A tile's shape tells its home row, and its colour its home column. */
export function tileArt(tile: number, columns: number, size: number): Art {
  const paint = (context: Context): void => {
    const centre = chunkyTile(context, size, size, tones.cream);
    const numbered = size >= SMALLEST_NUMBERED;
    const figure = at(FIGURES, Math.floor((tile - 1) / columns));
    const shift = numbered ? size * 0.03 : 0;
    figure(
      context,
      { x: centre.x + shift / 2, y: centre.y + shift },
      size * (numbered ? 0.28 : 0.36),
      at(COLOURS, (tile - 1) % columns),
    );
    const number = {
      x: size * (tile > 9 ? 0.17 : 0.14),
      y: size * 0.135,
      size: Math.max(10, size * 0.16),
      colour: NUMBER_COLOUR,
    };
    if (numbered) lettering(context, String(tile), number);
  };
  return { name: `tile ${tile}`, width: size, height: size, paint };
}
