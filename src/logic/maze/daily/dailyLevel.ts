import { TICKS_PER_SECOND } from '../../core/Countdown';
import { Problem } from '../../core/Problem';
import { Random } from '../../core/Random';
import { dayNumber, hardness } from '../../daily/day';
import { at } from '../../helpers/at';
import type { Level } from '../level';
import type { Maze } from '../Maze';
import { CELL } from '../mover';
import { parseMaze } from '../parseMaze';
import { NESTS } from '../pieces';
import { FEATURES, type Feature } from './features';
import { Plan } from './Plan';
import { tourSteps } from './tour';

interface Day {
  width: number;
  height: number;
  speed: number;
  chaserSpeed: number;
  chasers: number;
  /** One for each week in turn. */
  features: Feature[];
}

// prettier-ignore
const WEEK: Day[] = [
  { width: 15, height: 15, speed: 55, chaserSpeed: 36, chasers: 2, features: ['none'] },
  { width: 15, height: 15, speed: 55, chaserSpeed: 41, chasers: 2, features: ['streams', 'burrows'] },
  { width: 15, height: 15, speed: 57, chaserSpeed: 43, chasers: 3, features: ['gates', 'none', 'gates', 'sleepers'] },
  { width: 15, height: 17, speed: 59, chaserSpeed: 45, chasers: 3, features: ['burrows', 'streams'] },
  { width: 15, height: 17, speed: 62, chaserSpeed: 52, chasers: 3, features: ['sleepers', 'gates', 'echo', 'none'] },
  { width: 17, height: 17, speed: 64, chaserSpeed: 51, chasers: 4, features: ['none', 'sleepers', 'streams', 'gates'] },
  { width: 17, height: 17, speed: 66, chaserSpeed: 55, chasers: 4, features: ['echo', 'burrows', 'sleepers', 'echo'] },
];
/** For the hero, a chaser and a piece, with some to choose from. */
const MIDDLE_PLACES = 5;
/** In cells, with the fork at each end. A longer run is dull when empty, and a trap when not. */
const LONGEST_RUN = 10;
/** The time to beat is this percentage of what a tour of the empty maze takes, rounded up. */
const ALLOWANCE = 140;
/** A maze whose time to beat is outside these is passed over. */
const SECONDS = { least: 45, most: 90, step: 5 };

/** The hero starts low in the middle, and the chasers along the top. Blinky is always one of them. */
function populate(plan: Plan, chasers: number, random: Random): void {
  const names = [NESTS.blinky, ...random.shuffled([NESTS.pinky, NESTS.inky, NESTS.clyde])].slice(0, chasers);
  const middle = (y: number): number => plan.nearest(plan.freeInMiddle, { x: 50, y });
  plan.put(middle(85), 'P');
  if (names.length % 2 === 1) plan.put(middle(0), names.shift() ?? '');
  for (let pair = 0; pair < names.length; pair += 2)
    plan.put(plan.nearest(plan.freeOnLeft, { x: 35, y: 5 + pair * 12 }), at(names, pair), names[pair + 1]);
}

/** Undefined if its paths are dull, or the pieces find no room or would trap the hero. */
function furnish(day: Day, feature: Feature, random: Random): Maze | undefined {
  const plan = new Plan(day.width, day.height, random);
  if (plan.freeInMiddle.length < MIDDLE_PLACES || plan.runs.some(({ length }) => length > LONGEST_RUN))
    return undefined;
  // A sleeper or an Echo takes the place of a chaser.
  populate(plan, day.chasers - Number(feature === 'sleepers' || feature === 'echo'), random);
  if (!FEATURES[feature](plan, random)) return undefined;
  const heights = feature === 'burrows' ? [62, 30] : [100, 0];
  for (const y of heights) plan.put(plan.nearest(plan.freeOnLeft, { x: 0, y }), 'T');
  try {
    return parseMaze(plan.rows.join('\n'));
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

/** The maze of a date, as a level. */
export function dailyLevel(date: string): Level {
  const day = at(WEEK, hardness(date));
  const { speed, chaserSpeed, features } = day;
  const week = Math.abs(Math.floor((dayNumber(date) - hardness(date)) / WEEK.length));
  const random = Random.stream(date, 'daily maze');
  for (;;) {
    const maze = furnish(day, at(features, week % features.length), random);
    if (!maze) continue;
    const allowed = (tourSteps(maze) * CELL * ALLOWANCE) / (speed * TICKS_PER_SECOND * 100);
    const seconds = Math.ceil(allowed / SECONDS.step) * SECONDS.step;
    if (seconds >= SECONDS.least && seconds <= SECONDS.most)
      return { rows: [...maze.rows], speed, chaserSpeed, seconds, plans: hardness(date) === 0 };
  }
}
