import * as v from 'valibot';
import { Countdown, CountdownSchema } from '../core/Countdown';
import { oneOf } from '../core/parameters';
import { Random, RandomSchema } from '../core/Random';
import type { Deal } from '../core/Deal';
import type { Outcome, Refusal, Rules } from '../core/Rules';
import { Count } from '../core/schemas';
import { Grid, GridSchema, type GridEvent } from './Grid';
import { isSlide, type Move } from './moves';
import { openingGrid } from './opening';
import { TRIANGLES, type Triangle } from './shapes';

const MODES = ['easy', 'medium', 'hard', 'endless'] as const;
const SECONDS = { easy: 250, medium: 100, hard: 60 };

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

export class TriGame implements Rules<TriGameState, Move, GridEvent> {
  constructor(readonly state: TriGameState) {}

  static deal(deal: Deal): TriGameState {
    const mode = oneOf('mode', deal.mode, MODES);
    const random = Random.stream(deal.seed, 'triangles');
    const grid = openingGrid(deal.parameters.board, random);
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
    return this.grid.rows;
  }

  play(move: Move): GridEvent[] | TriGameRefusal {
    if (this.outcome) return { refused: 'over' };
    const events = isSlide(move) ? this.grid.slide(move) : [];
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
