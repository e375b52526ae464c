import { centreOf, type Area } from '../../logic/geometry/Area';
import type { Point } from '../../logic/geometry/direction';
import type { PuzzleEvent } from '../../logic/trigame/puzzle/Puzzle';
import type { Board } from '../Board';
import { LiveDrawing } from '../LiveDrawing';
import { isCalm } from '../motion';
import { corners, polygon, roundedBox, type Context } from '../paint';
import type { Shape } from '../Shape';
import type { Tray } from '../Tray';
import { GLASS, LEAD } from './glass';
import { WHITE } from './light';

/** The pieces outrun the finger, so that a short drag shows a whole move. */
const GEARING = 1.6;
/** A piece stops this share of a cell short of its partner, so that both are still seen. */
const SHY = 0.3;
const RETURN_MILLISECONDS = 200;

/** A move that is only being tried: the pieces follow the finger towards their stops, and those that would join glow. */
export class Preview {
  private readonly slides: { shape: Shape; from: Point; to: Point; joins: boolean; turns: boolean }[];
  private readonly pairs: Shape[][];
  private readonly drawings: LiveDrawing[];

  constructor(
    private readonly board: Board,
    private readonly tray: Tray,
    shapes: ReadonlyMap<number, Shape>,
    events: readonly PuzzleEvent[],
  ) {
    const joins = events.filter((event) => event.type === 'joined');
    this.pairs = joins.map(({ ids }) => ids.flatMap((id) => shapes.get(id) ?? []));
    this.slides = events.flatMap((event) => {
      const shape = event.type === 'slid' && shapes.get(event.id);
      if (!shape) return [];
      const isBehind = joins.some(({ ids }) => ids[1] === event.id);
      const turns = events.some((other) => other.type === 'turned' && other.piece.id === event.id);
      return { shape, from: tray.centre(event.from), to: tray.centre(event.to), joins: isBehind, turns };
    });
    this.drawings = [new LiveDrawing(board, 'stops', (context) => this.paintStops(context)).setDepth(-0.8)];
    if (joins.length === 0) return;
    this.drawings.push(
      new LiveDrawing(board, 'joins', (context) => this.paintGlow(context)).setDepth(-0.6),
      new LiveDrawing(board, 'join sparks', (context) => this.paintSparks(context)).setDepth(3),
    );
  }

  /** `length` is how far the finger has gone. With reduced motion the pieces stay, and only the marks tell. */
  pull(length: number): void {
    if (isCalm(this.board.scene)) return;
    for (const { shape, from, to, joins, turns } of this.slides) {
      const way = Math.hypot(to.x - from.x, to.y - from.y);
      const share = Math.min(length * GEARING, way - (joins ? SHY * this.tray.pitch : 0)) / way;
      this.board.scene.tweens.killTweensOf(shape);
      // On a turntable, it goes on to turn.
      const beyond = Math.min(1, (Math.max(0, length * GEARING - way) * 2) / this.tray.pitch);
      shape.setScale(1).setAngle(turns ? beyond * 90 : 0);
      shape.setPosition(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
    }
  }

  /** Sends the pieces back. A move that follows at once takes them on from where they are. */
  end(): void {
    for (const drawing of this.drawings) drawing.destroy();
    for (const { shape, from } of this.slides) shape.slideTo(from, RETURN_MILLISECONDS);
  }

  private paintStops(context: Context): void {
    const { tile } = this.tray;
    for (const { to } of this.slides) roundedBox(context, around([to], tile / 2), tile * 0.07, '#3560b0');
  }

  private paintGlow(context: Context): void {
    const { tile } = this.tray;
    const rings = [
      [0.62, `${GLASS.yellow.face}55`],
      [0.55, GLASS.yellow.light],
      [0.51, '#2f62c4'],
    ] as const;
    for (const [reach, colour] of rings)
      for (const pair of this.pairs)
        roundedBox(context, around(pair, tile * reach), tile * (reach - 0.43), colour);
  }

  private paintSparks(context: Context): void {
    const { tile } = this.tray;
    for (const pair of this.pairs) {
      const spark = corners(centreOf(around(pair, 0)), 8, tile * 0.24, tile * 0.06);
      polygon(context, spark, tile * 0.035, LEAD);
      polygon(context, spark, tile * 0.01, WHITE);
    }
  }
}

function around(points: Point[], reach: number): Area {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - reach, Math.min(...ys) - reach];
  return { x, y, width: Math.max(...xs) + reach - x, height: Math.max(...ys) + reach - y };
}
