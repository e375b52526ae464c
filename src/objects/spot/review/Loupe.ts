import type { Area } from '../../../logic/geometry/Area';
import type { Point } from '../../../logic/geometry/direction';
import { clamp } from '../../../logic/helpers/clamp';
import { viewOf } from '../../../logic/spot/review/view';
import type { Find, Missed } from '../../../logic/spot/review/story';
import { palette, tones } from '../../../palette';
import { LiveDrawing } from '../../LiveDrawing';
import { disc, ring, type Context } from '../../paint';
import { PINK } from '../colours';
import type { SpotBoard } from '../SpotBoard';

/** The glass's radius is this share of a copy's width or, on a small copy, so many CSS pixels if they fit. */
const SHARE = 0.17;
const LEAST_RADIUS = 46;

export function keptWithin(area: Area | undefined, { x, y }: Point, margin: number): Point {
  if (!area) return { x, y };
  return {
    x: clamp(x, area.x + margin, area.x + area.width - margin),
    y: clamp(y, area.y + margin, area.y + area.height - margin),
  };
}

function paintGlass(context: Context, { copies, areas }: SpotBoard, sight: Find | Missed): void {
  const radius = Math.max(copies.width * SHARE, Math.min(LEAST_RADIUS, copies.width * 0.26));
  const rim = Math.max(3, radius / 14);
  const view = viewOf(sight);
  const scale = radius / view.radius;
  copies.onScreen(sight.change).forEach((place, copy) => {
    const { x, y } = keptWithin(areas[copy], place, radius + rim * 2.5);
    disc(context, x, y + rim, radius + rim * 1.5, `${palette.well}66`);
    context.save();
    context.beginPath();
    context.arc(x, y, radius, 0, Math.PI * 2);
    context.clip();
    context.transform(copies.isMirrored(copy) ? -scale : scale, 0, 0, scale, x, y);
    context.translate(-view.x, -view.y);
    copies.paintCopy(context, copy);
    context.restore();
    ring(context, x, y, radius, rim * 2, '#fff');
    ring(context, x, y, radius, rim, sight.kind === 'find' ? PINK : tones.cyan.face);
  });
}

/** A magnifying glass over one difference, on both copies. */
export class Loupe extends LiveDrawing {
  constructor(board: SpotBoard, sight: Find | Missed) {
    super(board, 'loupe', (context) => paintGlass(context, board, sight));
    this.setDepth(60);
  }
}
