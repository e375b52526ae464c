// Light on glass. With reduced motion there is none of it.
import type { Point } from '../../logic/geometry/direction';
import type { Board } from '../Board';
import { fly, slowing, sparkArt, type Flight } from '../effects';
import { isCalm } from '../motion';
import { polyline, type Context } from '../paint';
import { GLASS } from './glass';

export const WHITE = '#ffffff';
const RAYS = 15;
/** Over the pieces, coloured light would only dull them. */
const BEHIND_PIECES = -4;

const swell = (progress: number): number => Math.sin(Math.PI * Math.min(1, Math.max(0, progress)));

function paintGlint(context: Context, board: Board, { x, y }: Point, size: number): void {
  if (size >= 1)
    context.drawImage(board.art.canvasOf(sparkArt(board, WHITE)), x - size / 2, y - size / 2, size, size);
}

/** Each place twinkles in its turn. */
export function glints(board: Board, places: Point[], size: number, duration: number): void {
  if (isCalm(board.scene)) return;
  const spread = places.length > 1 ? 2 : 0;
  const glint =
    (place: Point, index: number): Flight =>
    (context, progress) =>
      paintGlint(
        context,
        board,
        place,
        size * swell(progress * (1 + spread) - (spread * index) / places.length),
      );
  fly(board, 'glints', duration, places.map(glint));
}

/** A weld of light from the middle of a tile to two opposite corners. `slope` is 1 or -1. */
export function seam(board: Board, { x, y }: Point, tile: number, slope: number): void {
  if (isCalm(board.scene)) return;
  const weld: Flight = (context, progress) => {
    // The halves are still sliding together at first.
    const own = (progress - 0.15) / 0.85;
    if (own <= 0) return;
    const reach = tile * 0.52 * slowing(Math.min(1, own * 2));
    const ends = [-reach, reach].map((out) => ({ x: x + out, y: y + out * slope }));
    polyline(context, ends, tile * 0.09 * (1 - own), WHITE);
    for (const end of ends) paintGlint(context, board, end, tile * 0.55 * swell(own));
  };
  fly(board, 'seam', 460, [weld]);
}

/** Coloured sunlight, thrown across the workshop by a full window. */
export function rays(board: Board, { x, y }: Point, radius: number): void {
  if (isCalm(board.scene)) return;
  const colours = Object.values(GLASS).map(({ light }) => light);
  const ray =
    (_: unknown, index: number): Flight =>
    (context, progress) => {
      const angle = (index / RAYS) * Math.PI * 2 + progress * 0.4;
      const reach = radius * (1 + 10 * slowing(progress));
      context.globalAlpha = 0.5 * swell(progress ** 0.7);
      context.fillStyle = colours[index % colours.length] ?? WHITE;
      context.beginPath();
      context.arc(x, y, radius, angle, angle + 0.17);
      context.arc(x, y, reach, angle + 0.17, angle, true);
      context.fill();
    };
  fly(board, 'rays', 1500, Array.from({ length: RAYS }, ray), BEHIND_PIECES);
}
