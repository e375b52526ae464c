import * as v from 'valibot';
import { Countdown, CountdownSchema } from '../core/Countdown';
import type { Direction } from '../geometry/direction';
import { boardCells } from '../core/boardCells';
import { oneOf } from '../core/parameters';
import { problem } from '../core/Problem';
import { Random, RandomSchema } from '../core/Random';
import type { Deal } from '../core/Deal';
import type { Outcome, Refusal, Rules } from '../core/Rules';
import { Count } from '../core/schemas';
import { Grid, GRID_SIDES, GridSchema, lines, type GridEvent } from './Grid';
import { SHAPES, TRIANGLES, type ShapeName, type Triangle } from './shapes';

const MODES = ['easy', 'medium', 'hard', 'endless'] as const;
const SECONDS = { easy: 250, medium: 100, hard: 60 };
const SIDE = 5;
const EMPTY = '.';

/** The score that wins a timed game. */
export const GOAL = 100;

export const TriGameSchema = v.object({
  grid: GridSchema,
  next: v.picklist(TRIANGLES),
  score: Count,
  moves: Count,
  /** Null in the endless mode. */
  countdown: v.nullable(CountdownSchema),
  random: RandomSchema,
});
export type TriGameState = v.InferOutput<typeof TriGameSchema>;

export type TriGameRefusal = Refusal<'unchanged' | 'over'>;

export class TriGame implements Rules<TriGameState, Direction, GridEvent> {
  constructor(readonly state: TriGameState) {}

  static deal(deal: Deal): TriGameState {
    const mode = oneOf('mode', deal.mode, MODES);
    const random = Random.stream(deal.seed, 'triangles');
    const { board } = deal.parameters;
    const grid = Grid.of(board === undefined ? oneTriangle(random) : parseBoard(board));
    if (!new Grid(grid).canMove) throw problem('boardFinished', {});
    const countdown = mode === 'endless' ? null : Countdown.of(SECONDS[mode]);
    return { grid, next: random.pick(TRIANGLES), score: 0, moves: 0, countdown, random: random.state };
  }

  get grid(): Grid {
    return new Grid(this.state.grid);
  }

  /** The shape of the triangle that the next move will bring. */
  get next(): Triangle {
    return this.state.next;
  }

  /** No clock and no goal, and blocks of reds clear. */
  get endless(): boolean {
    return !this.state.countdown;
  }

  get countdown(): Countdown | undefined {
    return this.state.countdown ? new Countdown(this.state.countdown) : undefined;
  }

  get secondsLeft(): number | undefined {
    return this.countdown?.secondsLeft;
  }

  get clockRuns(): boolean {
    return !this.endless && this.state.moves > 0 && !this.outcome;
  }

  get outcome(): Outcome | undefined {
    if (this.won) return 'won';
    return this.countdown?.expired || !this.grid.canMove ? 'lost' : undefined;
  }

  get score(): number {
    return this.state.score;
  }

  get board(): string[] {
    const { side, cells } = this.grid;
    return lines(side, 'left').map((row) => row.map((cell) => cells[cell]?.shape ?? EMPTY).join(' '));
  }

  play(direction: Direction): GridEvent[] | TriGameRefusal {
    if (this.outcome) return { refused: 'over' };
    const events = this.grid.slide(direction);
    if (events.length === 0) return { refused: 'unchanged' };
    if (this.endless) events.push(...this.grid.clearBlocks());
    for (const event of events) if ('points' in event) this.state.score += event.points;
    this.state.moves++;
    if (!this.won) events.push(this.addTriangle());
    return events;
  }

  tick(): GridEvent[] {
    if (this.clockRuns) this.countdown?.spend();
    return [];
  }

  private get won(): boolean {
    return !this.endless && this.state.score >= GOAL;
  }

  private addTriangle(): GridEvent {
    const random = new Random(this.state.random);
    const cell = random.pick(this.grid.emptyCells);
    const piece = this.grid.put(this.state.next, cell);
    this.state.next = random.pick(TRIANGLES);
    return { type: 'appeared', piece, cell };
  }
}

function oneTriangle(random: Random): (ShapeName | undefined)[] {
  const shapes = Array<ShapeName | undefined>(SIDE * SIDE).fill(undefined);
  shapes[random.below(shapes.length)] = random.pick(TRIANGLES);
  return shapes;
}

function parseBoard(board: string): (ShapeName | undefined)[] {
  return boardCells(board, GRID_SIDES).map((value) => {
    const shape = SHAPES.find((name) => name === value);
    if (!shape && value !== EMPTY) throw problem('boardCell', { value });
    return shape;
  });
}
