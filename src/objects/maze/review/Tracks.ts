import { TICKS_PER_SECOND } from '../../../logic/core/Countdown';
import { STEP, type Point } from '../../../logic/geometry/direction';
import { at } from '../../../logic/helpers/at';
import { clamp } from '../../../logic/helpers/clamp';
import type { CoinChase } from '../../../logic/maze/CoinChase';
import { cheapest } from '../../../logic/maze/Grid';
import type { Findings, Lesson } from '../../../logic/maze/review/Findings';
import { palette, tones } from '../../../palette';
import { LiveDrawing } from '../../LiveDrawing';
import { lettering, polyline, roundedBox, type Context } from '../../paint';
import { GUISES } from '../guises';
import type { MazeBoard } from '../MazeBoard';
import { arrowhead, boldLine, cross, dottedLine, mixed, stretchesOf } from './lines';

/** Any more of a route, and it would cover every path. */
export const ROUTE_SECONDS = 10;
const ROUTE_TICKS = ROUTE_SECONDS * TICKS_PER_SECOND;
/** Less still where there are plans to read. */
const LESSON_ROUTE_TICKS = 1.5 * TICKS_PER_SECOND;
const ROUTE_COLOUR = '#ffedb0';
/** In cells: how much is drawn of a plan and of an escape, and how often the route has an arrowhead. */
const CELLS = { plan: 7, escape: 7, arrowhead: 4 };

/** A label had better hide a few cells of a line than the hero or a chaser, and either than another label. */
const WEIGHTS = { actor: 4, label: 100 };

/** A place that a label should leave in view. */
type Busy = Point & { weight?: number };

interface Labels {
  wayOut: string;
  caughtHere: string;
}

/** What a Review draws on the maze: the route and, before a catch, the chasers' plans and the way out. */
export class Tracks {
  private readonly parts: LiveDrawing[];

  constructor(
    private readonly board: MazeBoard,
    private readonly findings: Findings,
    now: () => { time: number; game: CoinChase },
    private readonly labels: Labels,
  ) {
    const lines = new LiveDrawing(board, 'tracks', (context) => {
      const { time, game } = now();
      const { x, y } = board.place({ x: 0, y: 0 });
      context.transform(board.cell, 0, 0, board.cell, x, y);
      const lesson = game.phase === 'ready' ? undefined : findings.lessonAt(time);
      if (game.phase !== 'ready')
        this.paintRoute(context, time, game, lesson ? LESSON_ROUTE_TICKS : ROUTE_TICKS);
      if (lesson) this.paintLesson(context, time, game, lesson);
    });
    const tags = new LiveDrawing(board, 'track labels', (context) => {
      const { time, game } = now();
      const lesson = findings.lessonAt(time);
      if (lesson && game.phase !== 'ready' && time >= lesson.turningPoint)
        this.paintLabels(context, game, lesson);
    });
    this.parts = [lines.setDepth(0.5), tags.setDepth(6)];
  }

  destroy(): void {
    for (const part of this.parts) part.destroy();
  }

  /** It thins and fades with age. */
  private paintRoute(context: Context, time: number, game: CoinChase, span: number): void {
    const { maze } = game;
    const route = this.findings.lifeAt(time)?.route ?? [];
    // In Rush, a wall may have grown over it since.
    const isOpen = ({ x, y }: Point): boolean => maze.rows[Math.round(y)]?.[Math.round(x)] !== 'B';
    const recent = route.filter((point) => point.time <= time && point.time > time - span && isOpen(point));
    for (const stretch of stretchesOf([...recent, { ...game.hero, time }]))
      stretch.forEach((point, index) => {
        const [last, freshness] = [stretch[index - 1], 1 - (time - point.time) / span];
        if (!last) return;
        // Opaque, since faint strokes would show each joint.
        const colour = mixed(this.board.look.floor, ROUTE_COLOUR, 0.35 + 0.65 * freshness);
        polyline(context, [last, point], 0.1 + 0.12 * freshness, colour);
        const before = stretch[index - 2];
        const isStraight = before && (before.x === point.x || before.y === point.y);
        if (isStraight && (Math.round(last.x) + Math.round(last.y)) % CELLS.arrowhead === 1)
          arrowhead(context, [before, last], 0.2 + 0.12 * freshness, colour);
      });
  }

  private paintLesson(context: Context, time: number, game: CoinChase, lesson: Lesson): void {
    const { caught, life, turningPoint } = lesson;
    if (time >= turningPoint) {
      const flown = life.route.filter((point) => point.time >= turningPoint);
      const escape = escapeOf(lesson);
      boldLine(context, [...escape.slice(0, 1), ...flown, caught.place], palette.danger);
      boldLine(context, escape, tones.mint.face);
      arrowhead(context, stretchesOf(escape).at(-1) ?? [], 0.45, tones.mint.face);
    }
    if (game.phase === 'playing') this.paintPlans(context, game);
    cross(context, caught.place, 0.42);
  }

  private paintPlans(context: Context, { ghosts, ghostPlans }: CoinChase): void {
    ghosts.forEach((ghost, index) => {
      if (ghost.state !== 'chase' || ghost.loitering) return;
      const path = at(ghostPlans, index).path.slice(0, CELLS.plan);
      dottedLine(context, [ghost, ...path], GUISES[ghost.name][this.board.look.id].tone.face);
    });
  }

  private paintLabels(context: Context, game: CoinChase, lesson: Lesson): void {
    const escape = escapeOf(lesson);
    const actors = [game.hero, ...game.ghosts].map(({ x, y }) => ({ x, y, weight: WEIGHTS.actor }));
    const busy: Busy[] = [...actors, ...escape, lesson.caught.place];
    const tip = escape.at(-1);
    busy.push(...this.paintLabel(context, this.labels.caughtHere, lesson.caught.place, busy, palette.danger));
    if (tip) this.paintLabel(context, this.labels.wayOut, tip, busy, tones.mint.face);
  }

  /** On whichever side of its cell hides the least. Returns the cells that it then covers. */
  private paintLabel(context: Context, words: string, beside: Point, busy: Busy[], colour: string): Busy[] {
    const { cell, maze } = this.board;
    const size = clamp(cell * 0.5, 12, 17);
    const [width, height] = [size * (words.length * 0.6 + 1.2), size * 1.6];
    const [across, down] = [width / cell / 2, height / cell / 2];
    const places = Object.values(STEP).map(({ x, y }) => ({
      x: clamp(beside.x + x * (across + 0.6), across - 0.5, maze.width - 0.5 - across),
      y: clamp(beside.y + y * (down + 0.6), down - 0.5, maze.height - 0.5 - down),
    }));
    const hidden = ({ x, y }: Point): number =>
      busy
        .filter((point) => Math.abs(point.x - x) < across + 0.5 && Math.abs(point.y - y) < down + 0.5)
        .reduce((sum, { weight = 1 }) => sum + weight, 0);
    const place = cheapest(places, hidden);
    const { x, y } = this.board.place(place);
    roundedBox(context, { x: x - width / 2, y: y - height / 2, width, height }, height / 2, colour);
    lettering(context, words, { x, y, size, colour: palette.well, maxWidth: width - size * 0.6 });
    return [-1, 0, 1].map((side) => ({ x: place.x + side * across, y: place.y, weight: WEIGHTS.label }));
  }
}

const escapeOf = ({ escape }: Lesson): Point[] =>
  typeof escape === 'object' ? escape.route.slice(0, CELLS.escape + 1) : [];
