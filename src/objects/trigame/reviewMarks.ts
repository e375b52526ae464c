// What a Review draws on the tray.
import { STEP, type Direction, type Point } from '../../logic/geometry/direction';
import type { Grid } from '../../logic/trigame/Grid';
import { palette, tones } from '../../palette';
import { LiveDrawing } from '../LiveDrawing';
import { polyline, type Context } from '../paint';
import { MoveBadge, type Badge } from '../review/MoveBadge';
import { LEAD } from './glass';
import type { TriGameBoard } from './TriGameBoard';

/** More would be a thicket, so a busier move shows only the pieces that join, unless that hides the better one. */
const MOST_TRAILS = 6;

type Slide = Pick<Badge, 'kind' | 'label'> & { direction: Direction };

/** A badge at the wall that the move slides to, and a trail for each piece: dashed where the move is the worse. */
export function showSlide(board: TriGameBoard, grid: Grid, slide: Slide): LiveDrawing[] {
  const { tray } = board;
  const events = grid.preview(slide.direction);
  const joining = events.flatMap((event) => (event.type === 'joined' ? event.ids : []));
  const slid = events.filter((event) => event.type === 'slid');
  const isBusy = slid.length > MOST_TRAILS && (joining.length > 0 || slide.kind === 'played');
  const shown = slid.filter(({ id }) => !isBusy || joining.includes(id));
  const trails = new LiveDrawing(board, `${slide.kind} trails`, (context) => {
    for (const { from, to } of shown) trail(context, tray.centre(from), tray.centre(to), tray.tile, slide);
  });
  const size = Math.max(28, Math.min(48, tray.area.width * 0.1));
  // Drawn in, so that the arrow stays within the board's room.
  const { x, y, width } = tray.area;
  const area = {
    x: x + size * 0.3,
    y: y + size * 0.3,
    width: width - size * 0.6,
    height: width - size * 0.6,
  };
  return [trails.setDepth(40), new MoveBadge(board, { ...slide, area, size, isBare: true })];
}

export function showRescue(board: TriGameBoard, cell: number, label: string): MoveBadge {
  return new MoveBadge(board, { kind: 'best', label, area: board.tray.tileArea(cell) });
}

function trail(context: Context, from: Point, to: Point, tile: number, { kind, direction }: Slide): void {
  const { x, y } = STEP[direction];
  // Each keeps to its right, so that opposite moves do not overlap.
  const near = (place: Point, along: number, across = 0): Point => ({
    x: place.x + (x * along - y * (across + 0.12)) * tile,
    y: place.y + (y * along + x * (across + 0.12)) * tile,
  });
  const thickness = Math.max(2.5, tile * 0.045);
  const colour = kind === 'best' ? tones.mint.face : palette.danger;
  for (const [width, ink] of [[thickness + 3, LEAD] as const, [thickness, colour] as const]) {
    context.setLineDash(kind === 'best' ? [] : [thickness, thickness * 2.6]);
    polyline(context, [near(to, -0.08), near(from, 0.2)], width, ink);
    context.setLineDash([]);
    polyline(context, [near(to, -0.19, -0.1), near(to, -0.08), near(to, -0.19, 0.1)], width, ink);
  }
}
