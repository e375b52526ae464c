// Chance is part of the state, so playing on from before a catch shows exactly what another turn would have led to.
import { TICKS_PER_SECOND } from '../../core/Countdown';
import { OPPOSITE, type Direction, type Point } from '../../geometry/direction';
import { Playhead } from '../../replay/Playhead';
import type { Timeline } from '../../replay/Timeline';
import type { CoinChase } from '../CoinChase';
import { nearestCell } from '../mover';
import { openGame } from '../openGame';
import type { CoinChaseState } from '../state';
import { routePoint, type Catch } from './chronicle';

/** A turn any nearer to the catch than this asks for more than a person's reactions. */
const REACTION_TICKS = 30;
/** A fork that was missed says more than a last-moment dodge, so it is preferred even if this much earlier. */
const BACK_HANDICAP_TICKS = 45;
/** An escape must last this long beyond the catch, or clear the maze. */
const SAFE_SECONDS = 3;
/** The most cells that are tried for one turn. */
const PATIENCE = 400;
const CELLS_A_SLICE = 25;

export interface Escape {
  /** When to turn, and which way. */
  time: number;
  way: Direction;
  isBack: boolean;
  /** Where the hero flies from there, in cells. */
  route: Point[];
  /** Every key of it, the turn first, each with its time. */
  keys: [time: number, way: Direction][];
}

interface Chance {
  time: number;
  state: CoinChaseState;
}

interface Turn extends Pick<Escape, 'way' | 'isBack'> {
  chance: Chance;
}

type Flight = Pick<Escape, 'route' | 'keys'>;

const cellOfHero = ({ maze, state }: CoinChase): number => nearestCell(maze, state.hero);

/** The ways out of the cell that the hero is coming into: straight on first, and back last. */
function waysOut(game: CoinChase): Direction[] {
  const { maze, state } = game;
  const { facing } = state.hero;
  const cell = cellOfHero(game);
  const isDiving = cell !== state.hero.cell;
  const exit = (isDiving ? maze.twin(cell) : undefined) ?? cell;
  const rank = (way: Direction): number => Number(way !== facing) + Number(way === OPPOSITE[facing]);
  return maze
    .ways(exit)
    .filter((way) => maze.leadsOn(exit, way, state.swapped))
    .sort((one, other) => rank(one) - rank(other));
}

/** A way to stay free until `goal` that begins with this key, and never turns back after it. */
function* flee(
  { time: from, state }: Chance,
  way: Direction,
  goal: number,
  effort: { left: number },
): Generator<void, Flight | undefined> {
  if (effort.left-- <= 0) return undefined;
  if (effort.left % CELLS_A_SLICE === 0) yield;
  const game = openGame(structuredClone(state));
  const cell = cellOfHero(game);
  const flight: Flight = { route: [], keys: 'refused' in game.play(way) ? [] : [[from, way]] };
  let [time, passed] = [from, game.state.hero.cell];
  for (; game.phase === 'playing' && time < goal && cellOfHero(game) === cell; time++) {
    game.tick();
    if (passed !== (passed = game.state.hero.cell)) flight.route.push(routePoint(game));
  }
  if (game.phase === 'dying') return undefined;
  if (game.phase !== 'playing' || time >= goal) return flight;

  const ways = waysOut(game);
  const onward = ways.filter((next) => ways.length === 1 || next !== OPPOSITE[game.state.hero.facing]);
  for (const next of onward) {
    const rest = yield* flee({ time, state: game.state }, next, goal, effort);
    if (rest) return { route: [...flight.route, ...rest.route], keys: [...flight.keys, ...rest.keys] };
  }
  return undefined;
}

/** The turns that the player did not take, the last first. */
function turnsMissed(timeline: Timeline<CoinChase>, { time: caughtAt, chances: times }: Catch): Turn[] {
  const playhead = new Playhead(timeline, timeline.atTime(times[0] ?? 0));
  const chances = times.map((time): Chance => {
    playhead.playTo(timeline.atTime(time));
    return { time, state: structuredClone(playhead.session.rules.state) };
  });
  const turns = chances.flatMap((chance, index) => {
    const game = openGame(chance.state);
    const { facing } = chance.state.hero;
    const next = chances[index + 1]?.state.hero;
    const hasLeft = next && nearestCell(game.maze, next) !== cellOfHero(game);
    // If he got no farther, he was still on his way or standing.
    const taken = hasLeft ? next.facing : game.hero.moving && !next ? facing : undefined;
    const ways = waysOut(game).filter((way) => way !== taken && caughtAt - chance.time >= REACTION_TICKS);
    return ways.map((way) => ({ chance, way, isBack: way === OPPOSITE[facing] }));
  });
  const rank = ({ chance, isBack }: Turn): number => chance.time - (isBack ? BACK_HANDICAP_TICKS : 0);
  return turns.sort((one, other) => rank(other) - rank(one));
}

/** The last turn that would have led clear. Undefined if none is found. */
export function* findEscape(
  timeline: Timeline<CoinChase>,
  caught: Catch,
): Generator<void, Escape | undefined> {
  const goal = caught.time + SAFE_SECONDS * TICKS_PER_SECOND;
  for (const { chance, way, isBack } of turnsMissed(timeline, caught)) {
    const flight = yield* flee(chance, way, goal, { left: PATIENCE });
    if (flight) {
      const route = [routePoint(openGame(chance.state)), ...flight.route];
      return { time: chance.time, way, isBack, route, keys: flight.keys };
    }
    yield;
  }
  return undefined;
}
