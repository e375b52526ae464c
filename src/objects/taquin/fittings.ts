// What is fixed on top of a tile, painted as if the tile were 100 wide.
import { disc, lettering, oval, polyline, type Context } from '../paint';
import { BRASS, INK, PIN_RED, STEEL } from './marks';
import { fill, slab, stroke, sunlit } from './materials';

const LEAST_TYPE_SIZE = 15;
const TILE = { x: 0, y: 0, width: 100, height: 100 };

/** A number in the corner of a picture. `size` is the tile's in pixels, since a small tile needs a larger share. */
export function paintBadge(context: Context, tile: number, size: number): void {
  const type = Math.min(34, Math.max(13, (LEAST_TYPE_SIZE * 100) / size, 24 - size / 19));
  const radius = type * 0.72;
  const centre = radius + 4.5;
  disc(context, centre + 0.3, centre + 1, radius + 0.9, '#2a100670');
  disc(context, centre, centre, radius, '#fffcf4');
  lettering(context, String(tile), { x: centre, y: centre, size: type, colour: INK, maxWidth: radius * 1.7 });
}

/** A brass corner with a tick, for a tile that is in its place. */
export function paintTick(context: Context, size: number): void {
  const scale = Math.min(1.25, Math.max(0.7, 80 / size));
  const corner = new Path2D('M-29 0H-11Q0 0 0 11V29Z');
  context.save();
  context.transform(scale, 0, 0, scale, 100, 0);
  stroke(context, new Path2D('M-28 1L-1 28'), 2.4, '#2a100655');
  fill(context, corner, sunlit(context, { x: -29, y: 0, width: 29, height: 29 }, BRASS.light, BRASS.face));
  const tick = [
    { x: -14.5, y: 8.5 },
    { x: -11, y: 12 },
    { x: -5, y: 5.5 },
  ];
  polyline(context, tick, 2.4, INK);
  context.restore();
}

function paintScrew(context: Context, x: number, y: number): void {
  disc(context, x + 0.5, y + 1, 8.6, '#1c202b99');
  disc(context, x, y, 8, STEEL.dark);
  disc(context, x - 0.4, y - 0.6, 6.6, STEEL.light);
  stroke(context, new Path2D(`M${x - 3} ${y - 3.4}l5.6 5.6m0-5.6l-5.6 5.6`), 1.8, STEEL.dark);
}

/** A steel frame, screwed to the tray, and a pin through the tile. */
export function paintPin(context: Context): void {
  const frame = slab({ x: 6.5, y: 6.5, width: 87, height: 87 }, 3);
  fill(context, frame, '#eef3fa80');
  stroke(context, slab({ x: 9, y: 10, width: 83, height: 82 }, 3), 13, '#1c202b55');
  stroke(context, frame, 13, STEEL.dark);
  stroke(context, frame, 10, sunlit(context, TILE, STEEL.light, STEEL.face, STEEL.light, STEEL.face));
  for (const x of [11, 89]) for (const y of [11, 89]) paintScrew(context, x, y);

  oval(context, 62, 70, 20, 8, '#1c202b66', 0.15);
  context.save();
  context.transform(1.1, 0, 0, 1.1, 47, 72);
  context.rotate(0.38);
  const body = new Path2D(
    'M-15-13Q-15-21-7-24L-6-35Q-12-36-12-41Q0-49 12-41Q12-36 6-35L7-24Q15-21 15-13Q0-6-15-13Z',
  );
  stroke(context, new Path2D('M0 0V-12'), 5.5, STEEL.dark);
  stroke(context, new Path2D('M0-1V-12'), 2.8, STEEL.light);
  context.lineJoin = 'round';
  stroke(context, body, 4.5, '#fffaea');
  fill(
    context,
    body,
    sunlit(context, { x: -30, y: -46, width: 120, height: 36 }, PIN_RED.face, PIN_RED.dark),
  );
  oval(context, 0, -41, 11, 3.8, PIN_RED.light);
  oval(context, -7, -18, 4, 1.8, '#fffa', -0.6);
  context.restore();
}
