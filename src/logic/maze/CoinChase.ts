import { TICKS_PER_SECOND } from '../core/Countdown';
import type { Direction, Point } from '../geometry/direction';
import type { Deal } from '../core/Deal';
import type { Outcome, Refusal, Rules } from '../core/Rules';
import { isSame } from '../helpers/isSame';
import { Ghosts, isStirring } from './Ghosts';
import { gaze, isMoving, steer } from './hero';
import { arcadeMaze, gameStart, levelStart, startLife, pace, type Pace } from './levels';
import type { Maze } from './Maze';
import { moveEveryone } from './moveEveryone';
import { nearestCell, position, touches } from './mover';
import { knownMaze } from './parseMaze';
import {
  boardRows,
  type BonusSight,
  type CoinChaseEvent,
  type GhostPlan,
  type GhostSight,
  type HeroSight,
} from './sights';
import { NEWER_MODES, type CoinChaseState, type Phase } from './state';

const COIN_POINTS = 1;
const GHOST_POINTS = 10;
const MOST_DOUBLINGS = 3;
const BONUS_POINTS_A_LEVEL = 25;
const BONUS_TICKS = 10 * TICKS_PER_SECOND;
const FREEZE_TICKS = TICKS_PER_SECOND;
const BLINK_TICKS = 2 * TICKS_PER_SECOND;

export class CoinChase implements Rules<CoinChaseState, Direction, CoinChaseEvent> {
  protected current: Maze;

  constructor(readonly state: CoinChaseState) {
    this.current = knownMaze(state.maze);
  }

  static deal(deal: Deal, classicBoard: string): CoinChaseState {
    return gameStart(deal, classicBoard);
  }

  /** The same object for as long as the level lasts. What is still uneaten is in `state.cells`. */
  get maze(): Maze {
    return this.current;
  }

  get phase(): Phase {
    return this.state.phase;
  }

  /** From 0 to 1 through `dying` and `cleared`, and 1 at any other time. */
  get phaseProgress(): number {
    return 1 - this.state.freezeLeft / FREEZE_TICKS;
  }

  get outcome(): Outcome | undefined {
    const { phase } = this.state;
    return phase === 'won' || phase === 'lost' ? phase : undefined;
  }

  get clockRuns(): boolean {
    return this.phase !== 'ready' && !this.outcome;
  }

  get score(): number {
    return this.state.score;
  }

  get coinsLeft(): number {
    return this.maze.coins - this.state.coinsEaten;
  }

  get board(): string[] {
    return boardRows(this.maze, this.state);
  }

  get hero(): HeroSight {
    const { hero } = this.state;
    const moving = this.phase === 'playing' && isMoving(this.maze, this.state);
    return { ...position(this.maze, hero), facing: gaze(this.maze, this.state), moving };
  }

  get ghosts(): GhostSight[] {
    return this.state.ghosts.map((ghost) => {
      const { name, facing, state } = ghost;
      const [loitering, stirring] = [this.pack.isLoitering(ghost), isStirring(ghost)];
      return { ...position(this.maze, ghost), name, facing, state, loitering, stirring };
    });
  }

  get ghostPlans(): GhostPlan[] {
    return this.state.ghosts.map((ghost) => this.pack.forecast(ghost));
  }

  get showsPlans(): boolean {
    return this.state.mode === 'practice';
  }

  /** By chaser, the plan that the player sees, if any. Echo's is always there: it is the hero's own trail. */
  get shownPlans(): (GhostPlan | undefined)[] {
    const { pack, showsPlans } = this;
    return this.state.ghosts.map((ghost) => {
      // A plan reads as a warning, and these are no danger.
      const isHarmless = pack.isLoitering(ghost) || ghost.state === 'frightened' || ghost.state === 'eaten';
      return ghost.name === 'echo' || (showsPlans && !isHarmless) ? pack.forecast(ghost) : undefined;
    });
  }

  get fright(): { ticksLeft: number; blinking: boolean } {
    const ticksLeft = this.state.frightLeft;
    const blinking = ticksLeft > 0 && ticksLeft <= BLINK_TICKS;
    return { ticksLeft, blinking };
  }

  get bonus(): BonusSight | undefined {
    const { bonusLeft, level } = this.state;
    if (bonusLeft === 0) return undefined;
    return { points: BONUS_POINTS_A_LEVEL * level, fractionLeft: bonusLeft / BONUS_TICKS };
  }

  get pace(): Pace {
    return pace(this.state);
  }

  get hasNewerRules(): boolean {
    return NEWER_MODES.some((mode) => mode === this.state.mode);
  }

  play(direction: Direction): CoinChaseEvent[] | Refusal<'over' | 'frozen' | 'notStarted' | 'unchanged'> {
    if (this.outcome) return { refused: 'over' };
    if (this.state.freezeLeft > 0) return { refused: 'frozen' };
    if (this.phase === 'ready' && !this.hasNewerRules && direction !== 'left' && direction !== 'right')
      return { refused: 'notStarted' };
    const { phase, hero } = this.state;
    const before = { ...hero };
    this.state.phase = 'playing';
    steer(this.maze, this.state, direction);
    // Refused, so that a held key or a drumming thumb adds nothing to the log.
    return phase === 'playing' && isSame(before, hero) ? { refused: 'unchanged' } : [];
  }

  tick(): CoinChaseEvent[] {
    const { state } = this;
    if (state.freezeLeft > 0 && --state.freezeLeft === 0) this.thaw();
    if (state.phase !== 'playing') return [];

    if (state.frightLeft > 0 && --state.frightLeft === 0) this.pack.calm();
    if (state.bonusLeft > 0) state.bonusLeft--;
    const events = [...moveEveryone(this.maze, state, this.pace, this.pack), ...this.collect()];
    events.push(...(this.coinsLeft === 0 ? this.clearLevel() : this.meetGhosts()));
    for (const { points } of events) state.score += points;
    return events;
  }

  protected get pack(): Ghosts {
    return new Ghosts(this.maze, this.state);
  }

  protected get heroCell(): Point {
    return this.maze.point(nearestCell(this.maze, this.state.hero));
  }

  protected collect(): CoinChaseEvent[] {
    const { state, maze, bonus, heroCell: cell } = this;
    const index = nearestCell(maze, state.hero);
    if (bonus && index === maze.start) {
      state.bonusLeft = 0;
      return [{ type: 'bonus', cell, points: bonus.points }];
    }
    const item = state.cells[index];
    if (item === ' ') return [];
    state.cells = `${state.cells.slice(0, index)} ${state.cells.slice(index + 1)}`;
    if (item === 'T') {
      state.frightLeft = this.pace.fright;
      delete state.feast;
      this.pack.frighten();
      return [{ type: 'token', cell, points: 0 }];
    }
    const coin: CoinChaseEvent = { type: 'coin', cell, points: COIN_POINTS };
    state.coinsEaten++;
    if (state.mode !== 'arcade' || state.coinsEaten !== Math.floor(maze.coins / 2)) return [coin];
    state.bonusLeft = BONUS_TICKS;
    return [coin, { type: 'bonusShown', cell: maze.point(maze.start), points: 0 }];
  }

  protected meetGhosts(): CoinChaseEvent[] {
    const { state, maze } = this;
    const events: CoinChaseEvent[] = [];
    const met = state.ghosts.filter((ghost) => touches(maze, state.hero, ghost));
    for (const ghost of met.filter(({ state }) => state === 'frightened')) {
      this.pack.sendHome(ghost);
      const points = GHOST_POINTS << Math.min(state.feast ?? 0, MOST_DOUBLINGS);
      if (this.hasNewerRules) state.feast = (state.feast ?? 0) + 1;
      events.push({ type: 'ghostEaten', ghost: ghost.name, cell: this.heroCell, points });
    }
    const catcher = met.find(({ state }) => state === 'chase');
    if (!catcher) return events;
    this.payForCatch();
    this.freeze('dying');
    return [...events, { type: 'death', ghost: catcher.name, cell: this.heroCell, points: 0 }];
  }

  protected payForCatch(): void {
    this.state.lives--;
  }

  protected clearLevel(): CoinChaseEvent[] {
    this.freeze('cleared');
    return [{ type: 'levelCleared', cell: this.heroCell, points: 0 }];
  }

  protected freeze(phase: 'dying' | 'cleared'): void {
    this.state.phase = phase;
    this.state.freezeLeft = FREEZE_TICKS;
    this.state.frightLeft = 0;
    this.pack.calm();
  }

  protected thaw(): void {
    const { state } = this;
    if (state.phase === 'dying') {
      if (state.lives > 0) startLife(this.maze, state);
      else state.phase = 'lost';
    } else if (state.mode === 'arcade') {
      this.current = arcadeMaze(state.seed, state.level + 1);
      Object.assign(state, levelStart(this.maze, state.seed, state.level + 1));
    } else {
      state.phase = 'won';
    }
  }
}
