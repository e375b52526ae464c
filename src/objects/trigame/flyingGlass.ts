// Shards in the air. With reduced motion there are none.
import type { Point } from '../../logic/geometry/direction';
import { at } from '../../logic/helpers/at';
import type { Board } from '../Board';
import { fly, slowing, type Flight } from '../effects';
import { isCalm } from '../motion';
import type { Context } from '../paint';
import type { Glass } from './glass';

export const FLIGHT_MILLISECONDS = 520;

/** Two flat facets, which are cheaper to fill than a turned picture is to draw. */
function paintShard(context: Context, { x, y }: Point, size: number, turn: number, glass: Glass): void {
  context.translate(x, y);
  context.rotate(turn);
  for (const side of [-0.5, 0.7]) {
    context.fillStyle = side < 0 ? glass.light : glass.face;
    context.beginPath();
    context.moveTo(0, -size);
    context.lineTo(side * size, size * 0.6);
    context.lineTo(0, size * 0.4);
    context.fill();
  }
}

/** Shards spring out of a piece, gather, and fly to a place. */
export function sendShards(
  board: Board,
  from: Point,
  to: Point,
  tile: number,
  glass: Glass,
  count: number,
): void {
  if (isCalm(board.scene)) return;
  const shard = (_: unknown, index: number): Flight => {
    const angle = ((index + Math.random()) / count) * Math.PI * 2;
    return (context, progress) => {
      const way = progress ** 2.5;
      const out = tile * 1.1 * slowing(progress) * (1 - way);
      const x = from.x + (to.x - from.x) * way + Math.cos(angle) * out;
      const y = from.y + (to.y - from.y) * way + Math.sin(angle) * out;
      paintShard(context, { x, y }, tile * 0.17 * Math.min(1, progress * 4), angle + progress * 7, glass);
    };
  };
  fly(board, 'shards', FLIGHT_MILLISECONDS, Array.from({ length: count }, shard));
}

/** Shards burst from a place as far as `reach`, and fall. */
export function shatter(board: Board, from: Point, reach: number, colours: Glass[], count: number): void {
  if (isCalm(board.scene)) return;
  const shard = (_: unknown, index: number): Flight => {
    const glass = at(colours, index % colours.length);
    const [angle, speed] = [Math.random() * Math.PI * 2, 0.3 + Math.random() * 0.7];
    const [size, spin] = [reach * (0.04 + Math.random() * 0.05), (Math.random() - 0.5) * 14];
    return (context, progress) => {
      const out = reach * speed * slowing(progress);
      const place = {
        x: from.x + Math.cos(angle) * out,
        y: from.y + Math.sin(angle) * out + reach * 0.6 * progress ** 2,
      };
      paintShard(context, place, size * (1 - progress ** 5), angle + spin * progress, glass);
    };
  };
  fly(board, 'shatter', 600 + count * 25, Array.from({ length: count }, shard));
}
