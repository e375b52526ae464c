import * as v from 'valibot';
import type { Deal } from '../../core/Deal';
import { Random, RandomSchema } from '../../core/Random';
import type { Outcome, Refusal, Rules } from '../../core/Rules';
import { Count } from '../../core/schemas';
import type { Direction } from '../../geometry/direction';
import { Grid, GridSchema, type GridEvent, type Piece } from '../Grid';
import { isSlide, type Move, type Turn } from '../moves';
import { openingGrid } from '../opening';
import { FINEST, isGem, isTriangle, LADDER, rungOf, TRIANGLES, type Gem, type Triangle } from '../shapes';
import { madeUpFor, refilled, without } from './bag';
import { everyTurn, freeingTurns } from './turns';

export const GemsSchema = v.object({
  grid: GridSchema,
  next: v.picklist(TRIANGLES),
  bag: v.array(v.picklist(TRIANGLES)),
  rescues: Count,
  score: Count,
  /** Slides only. */
  moves: Count,
  /** Whether the player has ended a game that a rescue could have saved. */
  ended: v.boolean(),
  random: RandomSchema,
});
export type GemsState = v.InferOutput<typeof GemsSchema>;

export type GemsEvent =
  | GridEvent
  /** The piece keeps its id, and has its new shape. */
  | { type: 'turned'; piece: Piece; cell: number }
  /** The best gem of the game so far, which has earned a rescue. It follows the slide's events. */
  | { type: 'discovered'; gem: Gem; cell: number };

export type GemsRefusal = Refusal<'unchanged' | 'over' | 'noSuchTurn' | 'notBlocked'>;

/** The long game: no clock, equal squares go on joining up the ladder, and each new gem earns a rescue. */
export class Gems implements Rules<GemsState, Move, GemsEvent> {
  readonly clockRuns = false;

  constructor(readonly state: GemsState) {}

  static deal({ seed, parameters }: Deal): GemsState {
    const random = Random.stream(seed, 'gems');
    const grid = openingGrid(parameters.board, random, FINEST);
    // The triangle that a game starts with counts as the bag's first.
    const dealt = parameters.board === undefined ? grid.cells.map((piece) => piece?.shape) : [];
    const bag = TRIANGLES.filter((triangle) => !dealt.includes(triangle));
    const next = random.pick(bag);
    const start = { rescues: 0, score: 0, moves: 0, ended: false };
    return { grid, next, bag: without(bag, next), ...start, random: random.state };
  }

  get grid(): Grid {
    return new Grid(this.state.grid);
  }

  get next(): Triangle {
    return this.state.next;
  }

  get score(): number {
    return this.state.score;
  }

  /** That of the best square so far, which is still on the board: squares only ever grow finer. */
  get rung(): number {
    return Math.max(0, ...this.rungs);
  }

  /** Undefined while there is nothing finer than red. */
  get bestGem(): Gem | undefined {
    const best = LADDER[this.rung - 1];
    return best && isGem(best) ? best : undefined;
  }

  /** How much of the next rung's square the lesser squares make up, from 0 up to but not including 1. */
  get progress(): number {
    const { rung, rungs } = this;
    const whole = 2 ** rung;
    const lesser = rungs.reduce((sum, each) => sum + (each > 0 ? 2 ** each : 0), -whole);
    return rung === 0 ? 0 : Math.min(lesser, whole - 1) / whole;
  }

  /** The rescues that can be played now. A blocked board allows only those that lead to a move. */
  get turns(): Turn[] {
    const { grid, state } = this;
    if (state.ended || state.rescues === 0) return [];
    return grid.canMove ? everyTurn(grid) : freeingTurns(grid, state.rescues);
  }

  /** No slide is left, and the game waits for a rescue or for `end`. */
  get isBlocked(): boolean {
    return !this.grid.canMove && this.turns.length > 0;
  }

  get outcome(): Outcome | undefined {
    return this.grid.canMove || this.turns.length > 0 ? undefined : 'lost';
  }

  get board(): string[] {
    return this.grid.rows;
  }

  play(move: Move): GemsEvent[] | GemsRefusal {
    if (this.outcome) return { refused: 'over' };
    if (isSlide(move)) return this.slide(move);
    if (move !== 'end') return this.turn(move);
    if (!this.isBlocked) return { refused: 'notBlocked' };
    this.state.ended = true;
    return [];
  }

  /** The game as it would be after a move. */
  after(move: Move): Gems {
    const trial = new Gems(structuredClone(this.state));
    trial.play(move);
    return trial;
  }

  private get rungs(): number[] {
    return this.grid.cells.map((piece) => (piece ? rungOf(piece.shape) : 0));
  }

  private slide(direction: Direction): GemsEvent[] | GemsRefusal {
    const aim = LADDER[this.rung];
    const events: GemsEvent[] = this.grid.slide(direction);
    if (events.length === 0) return { refused: 'unchanged' };
    for (const event of events) if ('points' in event) this.state.score += event.points;
    this.state.moves++;
    const cell = this.grid.cells.findIndex((piece) => piece?.shape === aim);
    if (aim && isGem(aim) && cell >= 0) {
      this.state.rescues++;
      events.push({ type: 'discovered', gem: aim, cell });
    }
    return [...events, this.addTriangle()];
  }

  private turn({ cell, to }: Turn): GemsEvent[] | GemsRefusal {
    const { state } = this;
    const old = state.grid.cells[cell];
    const isAllowed = this.turns.some((turn) => turn.cell === cell && turn.to === to);
    if (!isAllowed || !old || !isTriangle(old.shape)) return { refused: 'noSuchTurn' };
    const piece = { id: old.id, shape: to };
    state.grid.cells[cell] = piece;
    state.bag = madeUpFor(state.bag, old.shape, to);
    state.rescues--;
    return [{ type: 'turned', piece, cell }];
  }

  private addTriangle(): GridEvent {
    const { state, grid } = this;
    const random = new Random(state.random);
    const cell = random.pick(grid.emptyCells);
    const piece = grid.put(state.next, cell);
    const bag = refilled(state.bag);
    state.next = random.pick(bag);
    state.bag = without(bag, state.next);
    return { type: 'appeared', piece, cell };
  }
}
