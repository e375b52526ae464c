import { Countdown, TICKS_PER_SECOND } from '../../core/Countdown';
import type { Deal } from '../../core/Deal';
import { onlyInMode } from '../../core/parameters';
import { Random } from '../../core/Random';
import { at } from '../../helpers/at';
import { inRows } from '../../helpers/inRows';
import { CoinChase } from '../CoinChase';
import type { Ghosts } from '../Ghosts';
import { cheapest } from '../Grid';
import { levelStart, type Pace } from '../levels';
import type { Maze } from '../Maze';
import { nearestCell } from '../mover';
import { knownMaze } from '../parseMaze';
import type { CoinChaseEvent } from '../sights';
import { LIVES, type CoinChaseState } from '../state';
import {
  bareMaze,
  CROSSINGS,
  growHalf,
  hasCoins,
  sideOf,
  SIDES,
  START_ROW,
  trailEnds,
  WIDTH,
  type Side,
} from './halves';
import { Latecomers } from './Latecomers';
import { Multiplier } from './multiplier';

const SECONDS = 180;
export const CATCH_SECONDS = 10;
const HALF_POINTS = 10;
const HALVES_TO_A_TOKEN = 2;
/** The pace climbs with each half that is cleared, up to this many. */
const FASTEST_AFTER = 24;
const SLOWEST: Pace = { hero: 90, ghosts: 55, fright: 330 };
const FASTEST: Pace = { hero: 132, ghosts: 100, fright: 200 };

export type RushState = CoinChaseState & Required<Pick<CoinChaseState, 'rush'>>;

const mazeOf = (cells: string): Maze =>
  knownMaze(
    inRows(cells.split(''), WIDTH)
      .map((row) => row.join(''))
      .join('\n'),
  );
const otherThan = (row: number, random: Random): number =>
  random.pick(CROSSINGS.filter((each) => each !== row));

/** Three minutes in a maze whose halves grow back. `state.level` counts them, from 1. */
export class Rush extends CoinChase {
  declare readonly state: RushState;

  /** The first two trails make one loop through the start, so either way is right. */
  static override deal(deal: Deal): RushState {
    const { seed } = deal;
    onlyInMode('practice', deal, ['speed']);
    onlyInMode('custom', deal, ['maze']);
    const random = Random.stream(seed, 'half 1');
    const ends = { from: START_ROW, to: otherThan(START_ROW, random), keptOpen: [] };
    const cells = SIDES.reduce(
      (grown, side) => growHalf(grown, { ...ends, side, hasToken: true }, random),
      bareMaze(),
    );
    const rush = { clock: Countdown.of(SECONDS), streak: { heat: 0, hunger: 0 }, highest: 1 };
    return {
      mode: 'rush',
      seed,
      speed: 100,
      lives: LIVES,
      score: 0,
      rush,
      ...levelStart(mazeOf(cells), seed, 1),
    };
  }

  get clock(): Countdown {
    return new Countdown(this.state.rush.clock);
  }

  get secondsLeft(): number {
    return this.clock.secondsLeft;
  }

  get multiplier(): Multiplier {
    return new Multiplier(this.state.rush.streak);
  }

  get halvesCleared(): number {
    return this.state.level - 1 + SIDES.filter((side) => this.isClear(side)).length;
  }

  /** Never none, since a half has grown back before the other can be cleared. */
  override get coinsLeft(): number {
    return this.state.cells.split('C').length - 1;
  }

  override get pace(): Pace {
    const climb = Math.min(1, (this.state.level - 1) / FASTEST_AFTER);
    const now = (part: keyof Pace): number =>
      Math.round(SLOWEST[part] + (FASTEST[part] - SLOWEST[part]) * climb);
    return { hero: now('hero'), ghosts: now('ghosts'), fright: now('fright') };
  }

  isClear(side: Side): boolean {
    return !hasCoins(this.state.cells, side);
  }

  override tick(): CoinChaseEvent[] {
    const events = super.tick();
    if (this.phase !== 'playing') return events;
    this.clock.spend();
    this.multiplier.tick();
    const heroSide = sideOf(nearestCell(this.maze, this.state.hero));
    // Not while he is in it, so that no wall springs up in his way.
    for (const side of SIDES) if (side !== heroSide && this.isClear(side)) this.regrow(side);
    return this.clock.expired ? [...events, ...this.clearLevel()] : events;
  }

  protected override get pack(): Ghosts {
    return new Latecomers(this.maze, this.state);
  }

  /** A half's last coin brings a bonus. */
  protected override collect(): CoinChaseEvent[] {
    const events = super.collect();
    const side = sideOf(nearestCell(this.maze, this.state.hero));
    const isLast = events[0]?.type === 'coin' && side && this.isClear(side);
    const bonus: CoinChaseEvent[] = isLast
      ? [{ type: 'bonus', cell: this.heroCell, points: HALF_POINTS }]
      : [];
    return this.multiply([...events, ...bonus]);
  }

  protected override meetGhosts(): CoinChaseEvent[] {
    const events = this.multiply(super.meetGhosts());
    if (this.phase === 'dying') this.multiplier.reset();
    return events;
  }

  protected override payForCatch(): void {
    this.clock.spend(CATCH_SECONDS * TICKS_PER_SECOND);
    if (this.clock.expired) this.state.lives = 0;
  }

  private multiply(events: CoinChaseEvent[]): CoinChaseEvent[] {
    const { multiplier, state } = this;
    const paid = events.map((event) => ({ ...event, points: event.points * multiplier.value }));
    if (events.some(({ type }) => type !== 'death')) multiplier.feed();
    state.rush.highest = Math.max(state.rush.highest, multiplier.value);
    return paid;
  }

  private regrow(side: Side): void {
    const { maze, state } = this;
    const random = Random.stream(state.seed, `half ${++state.level}`);
    // He is about to take the other trail, and will come out at its far end.
    const ends = trailEnds(maze.cells, at(SIDES, 1 - SIDES.indexOf(side)));
    const from = cheapest(ends, (row) => -Math.abs(row - this.heroCell.y));
    const keptOpen = [state.hero, ...state.ghosts].flatMap(({ cell, facing }) => [
      cell,
      maze.beside(cell, facing),
    ]);
    const plan = {
      side,
      from,
      to: otherThan(from, random),
      hasToken: state.level % HALVES_TO_A_TOKEN === 1,
      keptOpen,
    };
    const cells = growHalf(maze.cells, plan, random);
    this.current = mazeOf(cells);
    state.maze = this.maze.rows.join('\n');
    state.cells = Array.from(state.cells, (mark, cell) => (sideOf(cell) === side ? cells[cell] : mark)).join(
      '',
    );
    // The new growth sweeps them home, which is what clearing a half buys.
    for (const ghost of state.ghosts)
      if (ghost.state === 'chase' && sideOf(nearestCell(maze, ghost)) === side) this.pack.sendHome(ghost);
  }
}
