import { TICKS_PER_SECOND } from '../../core/Countdown';
import type { Point } from '../../geometry/direction';
import { at } from '../../helpers/at';
import type { Timeline } from '../../replay/Timeline';
import type { CoinChase } from '../CoinChase';
import { CELL, nearestCell, position } from '../mover';
import type { CoinChaseEvent } from '../sights';
import type { ChaserName } from '../targeting';

/** How long before a catch its chances of escape are kept. */
const LEAD_UP_TICKS = 4 * TICKS_PER_SECOND;
/** A hero who stands still has a new chance this often. */
const STANDING_TICKS = 12;
const TICKS_A_SLICE = 300;

/** Every time here is in unpaused ticks since the deal, as in the log. */
interface Timed {
  time: number;
}

/** Where the hero was, in cells. */
type Waypoint = Timed & Point;

/** From one fresh start to the next catch, or the last coin. */
export interface Life {
  from: number;
  to: number;
  route: Waypoint[];
}

export interface Catch extends Timed {
  by: ChaserName;
  place: Point;
  /** The times before it at which he came into a cell, and could choose the way out. The earliest is first. */
  chances: number[];
}

/** What happened in a game, in order. */
export interface Chronicle {
  lives: Life[];
  /** At each change. `coins` are those of the maze in play. */
  tallies: (Timed & { score: number; coins: number })[];
  catches: Catch[];
  /** How many cells he came into, and how many of them held a coin or a token. */
  steps: number;
  meals: number;
}

/** Plays a log, and tells of each tick in which the hero was free to move, once that tick's keys are in. */
function* ticksOf(game: CoinChase, { log, end }: Timeline<CoinChase>): Generator<[number, CoinChaseEvent[]]> {
  let next = 0;
  for (let time = 0; time <= end.time; time++) {
    const isFree = game.phase === 'playing';
    const events = game.clockRuns ? game.tick() : [];
    for (; log[next]?.[0] === time; next++) {
      const [, key] = at(log, next);
      if (key !== 'undo' && key !== 'hint') game.play(key);
    }
    if (isFree) yield [time, events];
    // Nothing happens while he waits to start, however long that is.
    if (!game.clockRuns) time = Math.max(time, (log[next]?.[0] ?? Infinity) - 1);
  }
}

/** Just past the middle of a cell counts as the middle, so that the route's corners are square. */
export function routePoint({ maze, state: { hero } }: CoinChase): Point {
  return hero.progress < CELL / 4 ? maze.point(hero.cell) : position(maze, hero);
}

/** Goes through a whole game, in slices. */
export function* chronicle(timeline: Timeline<CoinChase>): Generator<void, Chronicle> {
  const game = timeline.sessionAt(timeline.start).rules;
  const { state } = game;
  const story: Chronicle = { lives: [], tallies: [], catches: [], steps: 0, meals: 0 };
  let life: Life | undefined;
  let chances: number[] = [];
  let [heading, cell] = ['', -1];
  for (const [time, events] of ticksOf(game, timeline)) {
    if (!life) {
      life = { from: time - 1, to: time, route: [] };
      story.lives.push(life);
      [heading, cell, chances] = ['', game.maze.start, []];
    }
    life.to = time;
    if (heading !== (heading = `${state.hero.cell} ${state.hero.facing}`))
      life.route.push({ time, ...routePoint(game) });
    if (events.some(({ points }) => points > 0))
      story.tallies.push({ time, score: state.score, coins: state.coinsEaten });
    for (const event of events) {
      if (event.type === 'coin' || event.type === 'token') story.meals++;
      if (event.type === 'death')
        story.catches.push({ time, by: event.ghost, place: position(game.maze, state.hero), chances });
    }

    const isNewCell = cell !== (cell = nearestCell(game.maze, state.hero));
    story.steps += Number(isNewCell);
    const waited = time - (chances.at(-1) ?? -Infinity);
    if (game.phase !== 'playing') life = undefined;
    else if (isNewCell || (waited >= STANDING_TICKS && !game.hero.moving))
      chances = [...chances.filter((each) => time - each < LEAD_UP_TICKS), time];
    if (time % TICKS_A_SLICE === 0) yield;
  }
  return story;
}
