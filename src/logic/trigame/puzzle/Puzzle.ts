import * as v from 'valibot';
import type { Outcome, Refusal, Rules } from '../../core/Rules';
import { Count } from '../../core/schemas';
import type { Direction } from '../../geometry/direction';
import { starsForMoves, type MoveLimits } from '../../journey/stars';
import { Grid, GridSchema, type GridEvent, type Piece } from '../Grid';
import { isSlide, type Move } from '../moves';
import { clockwise, isGem, isTriangle, TRIANGLES } from '../shapes';

const MOVES_OVER_PAR = 3;

export const PuzzleSchema = v.pipe(
  v.object({
    grid: GridSchema,
    turntables: v.array(Count),
    /** The cell where the queue enters. Null in a level without one. */
    entry: v.nullable(Count),
    /** The triangles still to come, the next one first. */
    queue: v.array(v.picklist(TRIANGLES)),
    par: Count,
    moves: Count,
    /** Only a daily puzzle, which cannot be begun again, has this and can be given up. */
    givenUp: v.optional(v.boolean()),
  }),
  v.check(({ grid: { cells, finest, rocks = [], ice = [] }, turntables, entry, queue }) => {
    const marked = [...rocks, ...ice, ...turntables, ...(entry === null ? [] : [entry])];
    return (
      !finest &&
      !cells.some((piece) => piece && isGem(piece.shape)) &&
      new Set(marked).size === marked.length &&
      marked.every((cell) => cell < cells.length) &&
      rocks.every((cell) => !cells[cell]) &&
      ice.every((cell) => cells[cell]) &&
      (entry !== null || queue.length === 0)
    );
  }),
);
export type PuzzleState = v.InferOutput<typeof PuzzleSchema>;

/** In order: the slide's events, each `turned`, and then `appeared` or `blocked` while there is a queue. */
export type PuzzleEvent =
  | GridEvent
  /** The piece keeps its id, and has its new shape. */
  | { type: 'turned'; piece: Piece; cell: number }
  /** A piece lies on the entry, so the queue waits. */
  | { type: 'blocked'; cell: number };

/** A level, or a day's puzzle: nothing is left to chance, and it is won when nothing is left to join. */
export class Puzzle implements Rules<PuzzleState, Move, PuzzleEvent> {
  readonly clockRuns = false;

  /** `joins` are those that the whole puzzle takes, by which a race tells how far each player is. */
  constructor(
    readonly state: PuzzleState,
    readonly joins?: number,
  ) {}

  get grid(): Grid {
    return new Grid(this.state.grid);
  }

  /** A dead end is no loss, since every move can be taken back. */
  get outcome(): Outcome | undefined {
    if (this.state.givenUp) return 'lost';
    const shapes = this.grid.cells.map((piece) => piece?.shape);
    const triangleIsLeft = this.state.queue.length > 0 || TRIANGLES.some((shape) => shapes.includes(shape));
    return triangleIsLeft || shapes.indexOf('Y') !== shapes.lastIndexOf('Y') ? undefined : 'won';
  }

  get score(): number {
    return this.state.moves;
  }

  get par(): number {
    return this.state.par;
  }

  get limits(): MoveLimits {
    return { three: this.par, two: this.par + MOVES_OVER_PAR };
  }

  /** Before the win, at least one more move is to come. */
  get stars(): number {
    return starsForMoves(this.state.moves + (this.outcome ? 0 : 1), this.limits);
  }

  get board(): string[] {
    return this.grid.rows;
  }

  play(move: Move): PuzzleEvent[] | Refusal<'unchanged' | 'over'> {
    if (this.outcome) return { refused: 'over' };
    if (move === 'end' && this.state.givenUp === false) {
      this.state.givenUp = true;
      return [];
    }
    const slide = isSlide(move) ? this.grid.slide(move) : [];
    if (slide.length === 0) return { refused: 'unchanged' };
    this.state.moves++;
    return [...slide, ...this.turnArrivals(slide), ...this.admitNext()];
  }

  /** The events that a move would give, without playing it. None if it would be refused. */
  preview(direction: Direction): PuzzleEvent[] {
    const answer = new Puzzle(structuredClone(this.state)).play(direction);
    return 'refused' in answer ? [] : answer;
  }

  /** Only a triangle that has just slid onto a turntable turns: not one that crosses it, or stays put on it. */
  private turnArrivals(slide: readonly GridEvent[]): PuzzleEvent[] {
    const { grid, turntables } = this.state;
    return turntables.flatMap((cell) => {
      const arrival = grid.cells[cell];
      const shape = arrival && isTriangle(arrival.shape) && clockwise(arrival.shape);
      if (!shape || !slide.some((event) => event.type === 'slid' && event.id === arrival.id)) return [];
      const piece = { id: arrival.id, shape };
      grid.cells[cell] = piece;
      return { type: 'turned', piece, cell };
    });
  }

  private admitNext(): PuzzleEvent[] {
    const { entry: cell, queue } = this.state;
    const [next] = queue;
    if (cell === null || !next) return [];
    if (this.grid.cells[cell]) return [{ type: 'blocked', cell }];
    queue.shift();
    return [{ type: 'appeared', piece: this.grid.put(next, cell), cell }];
  }
}
