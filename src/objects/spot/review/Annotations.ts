import type { Point } from '../../../logic/geometry/direction';
import type { Incident } from '../../../logic/spot/review/story';
import { ringRadius } from '../../../logic/spot/ring';
import { palette, tones } from '../../../palette';
import { LiveDrawing } from '../../LiveDrawing';
import { disc, lettering, type Context } from '../../paint';
import { PLUM } from '../colours';
import type { Copies } from '../Copies';
import { crossArt } from '../marks';
import { LEAST_MISSED_RADIUS } from '../Rings';
import type { SpotBoard } from '../SpotBoard';
import { keptWithin } from './Loupe';

/** On the rim of a ring, up and to the left. */
const CORNER = -Math.SQRT1_2;

function paintCross(context: Context, { x, y }: Point, size: number): void {
  context.save();
  context.translate(x - size / 2, y - size / 2);
  crossArt(size).paint(context);
  context.restore();
}

function paintNumber(context: Context, place: Point, size: number, { kind, number }: Incident): void {
  const [face, ink] = kind === 'find' ? [PLUM, '#fff'] : [tones.cyan.face, palette.well];
  disc(context, place.x, place.y, size / 2, '#fff');
  disc(context, place.x, place.y, size * 0.42, face);
  lettering(context, kind === 'find' ? String(number) : '!', { ...place, size: size * 0.62, colour: ink });
}

function paintAll(context: Context, board: SpotBoard, copies: Copies, incidents: readonly Incident[]): void {
  const size = Math.max(15, Math.min(28, copies.width * 0.06));
  for (const incident of incidents) {
    if (incident.kind === 'wrong') {
      for (const place of copies.onScreen(incident.point)) paintCross(context, place, size);
      continue;
    }
    const radius = Math.max(incident.change.radius, incident.kind === 'missed' ? LEAST_MISSED_RADIUS : 0);
    const shift = CORNER * (ringRadius(radius, copies.pen) * copies.magnification + size / 4);
    copies.onScreen(incident.change).forEach(({ x, y }, copy) => {
      const place = keptWithin(board.areas[copy], { x: x + shift, y: y + shift }, size / 2);
      paintNumber(context, place, size, incident);
    });
  }
}

/** What a Review adds to the rings: each find's number, and a cross for each wrong tap. */
export class Annotations extends LiveDrawing {
  constructor(board: SpotBoard, incidents: readonly Incident[]) {
    super(board, 'annotations', (context) => paintAll(context, board, board.copies, incidents));
    this.setDepth(50);
  }
}
