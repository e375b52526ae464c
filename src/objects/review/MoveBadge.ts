import { centreOf, type Area } from '../../logic/geometry/Area';
import { STEP, type Direction, type Point } from '../../logic/geometry/direction';
import { palette, tones } from '../../palette';
import type { Board } from '../Board';
import { LiveDrawing } from '../LiveDrawing';
import { disc, lettering, polyline, roundedBox, type Context } from '../paint';

const COLOURS = { played: palette.danger, best: tones.mint.face };

export interface Badge {
  kind: keyof typeof COLOURS;
  label: string;
  /** The piece, or the whole board, that it frames. The label goes in its middle. */
  area: Area;
  /** Adds an arrow on that edge. */
  direction?: Direction | undefined;
  /** Leaves the frame out, and moves the label up to the arrow. */
  isBare?: boolean;
  /** Puts the label on the frame, for a piece whose middle must stay in view. */
  isLabelOnFrame?: boolean;
  /** The arrow's width, which sizes the rest. By default it follows the area. */
  size?: number;
}

function arrow(context: Context, centre: Point, size: number, { x, y }: Point, colour: string): void {
  const at = (along: number, across: number): Point => ({
    x: centre.x + (x * along - y * across) * size,
    y: centre.y + (y * along + x * across) * size,
  });
  disc(context, centre.x, centre.y, size / 2, '#fff');
  disc(context, centre.x, centre.y, size * 0.44, colour);
  polyline(context, [at(-0.18, 0), at(0.18, 0)], size * 0.09, palette.well);
  polyline(context, [at(0.02, -0.17), at(0.19, 0), at(0.02, 0.17)], size * 0.09, palette.well);
}

function paint(context: Context, { kind, label, area, direction, isBare, ...badge }: Badge): void {
  const { size = Math.max(24, Math.min(48, area.width * 0.38, area.height * 0.38)) } = badge;
  const [colour, centre] = [COLOURS[kind], centreOf(area)];
  const step = direction ? STEP[direction] : { x: 0, y: 0 };
  const edge = { x: centre.x + (step.x * area.width) / 2, y: centre.y + (step.y * area.height) / 2 };
  if (!isBare) {
    context.strokeStyle = colour;
    context.lineWidth = Math.max(3, size / 7);
    context.beginPath();
    context.roundRect(area.x, area.y, area.width, area.height, size / 3);
    context.stroke();
  }
  const type = Math.max(12, size * 0.34);
  const [width, height] = [type * (label.length * 0.6 + 1.2), type * 1.7];
  // Below an arrow at its side, on a piece too narrow for both: a tile has its number above.
  const clearance = step.x && area.width < width + size ? (size + height) / 2 : 0;
  const rise = badge.isLabelOnFrame ? (area.height / 2) * (step.y || 1) : -clearance;
  const { x, y } =
    isBare && direction
      ? { x: edge.x - (step.x * (size + width)) / 2, y: edge.y - (step.y * (size + height)) / 2 }
      : { x: centre.x, y: centre.y - rise };
  if (direction) arrow(context, edge, size, step, colour);
  roundedBox(context, { x: x - width / 2, y: y - height / 2, width, height }, height / 2, colour);
  lettering(context, label, { x, y, size: type, colour: palette.well, maxWidth: width - type * 0.6 });
}

/** In a Review: the move that was played, or the best one. */
export class MoveBadge extends LiveDrawing {
  constructor(board: Board, badge: Badge) {
    super(board, badge.kind, (context) => paint(context, badge));
    this.setDepth(50);
  }
}
