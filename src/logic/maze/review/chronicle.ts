import { TICKS_PER_SECOND } from '../../core/Countdown';
import type { Replay } from '../../core/Replay';
import { DIRECTIONS, type Point } from '../../geometry/direction';
import type { CoinChase } from '../CoinChase';
import { openGame } from '../openGame';
import { CELL, nearestCell, position } from '../mover';
import type { CoinChaseEvent } from '../sights';
import type { CoinChaseState } from '../state';
import type { ChaserName } from '../targeting';

/** How long before a catch its chances of escape are kept. */
export const LEAD_UP_TICKS = 4 * TICKS_PER_SECOND;
/** A hero who stands still has a new chance this often. */
const STANDING_TICKS = 12;
const TICKS_A_SLICE = 600;

/** Every time here is in unpaused ticks since the deal, as in the log. */
interface Timed {
  time: number;
}

/** Where the hero was, in cells. `life` counts his fresh starts. */
export interface Waypoint extends Timed, Point {
  life: number;
}

/** The game as the hero came into a cell, with time enough to choose the way out of it. */
export interface Chance extends Timed {
  state: CoinChaseState;
}

export interface Catch extends Timed {
  by: ChaserName;
  cell: Point;
  /** When this life began. */
  since: number;
  /** The earliest first. */
  chances: Chance[];
}

/** What happened in a game, in order. */
export interface Chronicle {
  route: Waypoint[];
  /** At each change. `coins` are those of the maze in play. */
  tallies: (Timed & { score: number; coins: number })[];
  catches: Catch[];
  /** How often each thing happened. */
  counts: Partial<Record<CoinChaseEvent['type'], number>>;
  /** The ticks in which he was under way, and those of them in which he stood against a wall. */
  ticks: { played: number; standing: number };
}

/** Plays a log, and tells of each tick in which the hero was free to move. */
function* ticksOf(
  game: CoinChase,
  { log, elapsed }: Omit<Replay, 'deal'>,
): Generator<[number, CoinChaseEvent[]]> {
  let time = 0;
  for (const [until, move] of [...log, [elapsed, undefined] as const]) {
    for (; time < until && game.clockRuns; time++) {
      const isFree = game.phase === 'playing';
      const events = game.tick();
      if (isFree) yield [time + 1, events];
    }
    time = until;
    const way = DIRECTIONS.find((each) => each === move);
    if (way) game.play(way);
  }
}

/** Just past the middle of a cell counts as the middle, so that the route's corners are square. */
export function routePoint({ maze, state: { hero } }: CoinChase): Point {
  return hero.progress < CELL / 4 ? maze.point(hero.cell) : position(maze, hero);
}

/** Goes through a game from its first state, in slices. */
export function* chronicle(start: CoinChaseState, replay: Omit<Replay, 'deal'>): Generator<void, Chronicle> {
  const game = openGame(structuredClone(start));
  const { state } = game;
  const story: Chronicle = {
    route: [],
    tallies: [],
    catches: [],
    counts: {},
    ticks: { played: 0, standing: 0 },
  };
  let [life, since, heading] = [0, 0, ''];
  let chances: (Chance & { cell: number })[] = [];
  for (const [time, events] of ticksOf(game, replay)) {
    const isStanding = game.phase === 'playing' && !game.hero.moving;
    if (heading === '') since = time - 1;
    if (heading !== (heading = `${state.hero.cell} ${state.hero.facing}`))
      story.route.push({ time, life, ...routePoint(game) });
    if (events.some(({ points }) => points > 0))
      story.tallies.push({ time, score: state.score, coins: state.coinsEaten });
    for (const event of events) {
      story.counts[event.type] = (story.counts[event.type] ?? 0) + 1;
      if (event.type === 'death')
        story.catches.push({ time, by: event.ghost, cell: event.cell, since, chances });
    }

    const [cell, last] = [nearestCell(game.maze, state.hero), chances.at(-1)];
    if (game.phase !== 'playing') [life, heading, chances] = [life + 1, '', []];
    else if (last?.cell !== cell || (isStanding && time - last.time >= STANDING_TICKS))
      chances = [
        ...chances.filter((each) => time - each.time < LEAD_UP_TICKS),
        { time, cell, state: structuredClone(state) },
      ];
    story.ticks.standing += Number(isStanding);
    if (++story.ticks.played % TICKS_A_SLICE === 0) yield;
  }
  return story;
}
