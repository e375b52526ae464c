import * as v from 'valibot';
import { DIRECTIONS } from '../geometry/direction';
import { CountdownSchema, TICKS_PER_SECOND } from '../core/Countdown';
import { RandomSchema } from '../core/Random';
import { OUTCOMES } from '../core/Rules';
import { Count } from '../core/schemas';
import { CELL, fromFootprint } from './mover';
import { parseMaze } from './parseMaze';
import { StreakSchema } from './rush/multiplier';
import { CHASER_NAMES } from './targeting';

export const MODES = ['classic', 'arcade', 'practice', 'custom'] as const;
/** In these any direction starts play, and each chaser eaten on one token pays double the last. */
export const NEWER_MODES = ['journey', 'daily', 'rush'] as const;
export const LIVES = 3;
/** Percent of the classic speed. */
export const PRACTICE_SPEED = { least: 25, most: 150, usual: 75 };

/** The longest is a token's, at the slowest practice speed. */
const ShortWait = v.pipe(Count, v.maxValue(30 * TICKS_PER_SECOND));
export const Speed = v.pipe(Count, v.minValue(PRACTICE_SPEED.least), v.maxValue(PRACTICE_SPEED.most));
const Heading = v.picklist(DIRECTIONS);
const mover = { cell: Count, facing: Heading, progress: v.pipe(Count, v.maxValue(CELL)) };
const HeroSchema = v.object({ ...mover, wanted: Heading });
const GhostSchema = v.object({
  ...mover,
  name: v.picklist(CHASER_NAMES),
  state: v.picklist(['chase', 'frightened', 'eaten', 'asleep']),
  /** The cell that marks it, unless it lives in the house. */
  nest: v.optional(Count),
  /** Ticks until a sleeper that stirs is awake, or an Echo comes back. */
  wait: v.optional(ShortWait),
});

const Shape = v.object({
  mode: v.picklist([...MODES, ...NEWER_MODES]),
  seed: v.string(),
  speed: Speed,
  random: RandomSchema,
  level: v.pipe(Count, v.minValue(1)),
  lives: v.pipe(Count, v.maxValue(LIVES)),
  score: Count,
  /** The text of this level's maze, as it began. */
  maze: v.string(),
  /** Its cells as they now stand, in reading order: B, C, T or space. */
  cells: v.string(),
  /** In this level. */
  coinsEaten: Count,
  hero: HeroSchema,
  ghosts: v.pipe(v.array(GhostSchema), v.minLength(1)),
  phase: v.picklist(['ready', 'playing', 'dying', 'cleared', ...OUTCOMES]),
  /** These three count ticks down to 0. */
  freezeLeft: ShortWait,
  frightLeft: ShortWait,
  bonusLeft: ShortWait,
  /** Whether the gates stand the other way from how the maze is written. */
  swapped: v.optional(v.boolean()),
  /** The switch that the hero is on. He must leave it to press it again. */
  pressed: v.optional(Count),
  /** For Echo: where the hero was at each tick, the latest first. */
  trail: v.optional(v.array(Count)),
  /** How many chasers this token has caught. */
  feast: v.optional(Count),
  /** Only in that mode. `highest` is the best multiplier so far. */
  rush: v.optional(v.object({ clock: CountdownSchema, streak: StreakSchema, highest: Count })),
  /** Only in a level or a daily. `mark` is the time to beat, and `ticks` the time played. */
  journey: v.optional(
    v.object({
      chaserSpeed: Speed,
      plans: v.boolean(),
      mark: Count,
      ticks: Count,
      keepsLastLife: v.boolean(),
    }),
  ),
});

export type CoinChaseState = v.InferOutput<typeof Shape>;
export type Hero = CoinChaseState['hero'];
export type Ghost = v.InferOutput<typeof GhostSchema>;
export type LevelState = NonNullable<CoinChaseState['journey']>;
export type Phase = CoinChaseState['phase'];

function fitsItsMaze({ maze: text, cells, hero, ghosts, trail = [] }: CoinChaseState): boolean {
  try {
    const maze = parseMaze(text);
    return (
      cells.length === maze.cells.length &&
      [hero, ...ghosts, ...trail.map(fromFootprint)].every(({ cell }) => maze.stepsHome.has(cell)) &&
      ghosts.every(({ name, cell, facing }) => name === 'echo' || maze.isOpen(cell, facing)) &&
      ghosts.every(({ cell, nest = cell }) => maze.stepsHome.has(nest))
    );
  } catch {
    return false;
  }
}

/** Otherwise nothing would ever move again. */
const canGoOn = ({ phase, freezeLeft }: CoinChaseState): boolean =>
  (phase === 'dying' || phase === 'cleared') === freezeLeft > 0;

const fitsItsMode = ({ mode, journey, rush }: CoinChaseState): boolean =>
  (mode === 'journey' || mode === 'daily') === (journey !== undefined) &&
  (mode === 'rush') === (rush !== undefined);

export const CoinChaseSchema = v.pipe(Shape, v.check(fitsItsMaze), v.check(canGoOn), v.check(fitsItsMode));
