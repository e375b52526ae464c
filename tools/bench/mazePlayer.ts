// A player of Coin Chase's levels, who sees the chasers as they were a quarter of a second ago.
import type { Random } from '../../src/logic/core/Random';
import { OPPOSITE, type Direction } from '../../src/logic/geometry/direction';
import { cellOf, spotAfter, spotOf } from '../../src/logic/maze/checkPieces';
import type { CoinChase } from '../../src/logic/maze/CoinChase';
import { ECHO_TICKS } from '../../src/logic/maze/echoes';
import { cheapest, squaredDistance } from '../../src/logic/maze/Grid';
import { streamSpeed } from '../../src/logic/maze/levels';
import type { Maze } from '../../src/logic/maze/Maze';
import { CELL, fromFootprint, nearestCell, position } from '../../src/logic/maze/mover';
import type { Ghost } from '../../src/logic/maze/state';

/** 250 ms. */
const REACTION_TICKS = 15;
/** In steps: the lead that it wants over a chaser, and how far ahead it wants to see a way out. */
const MARGIN = 0.9;
const FORESIGHT = 7;
/** It stops trusting a lantern this many ticks before the end. */
const NERVES = 20;
/** For one that errs: the share of its choices that it misses, and how many cells it sees round the hero. */
const LAPSES = 0.1;
const VIEW = 4;
const NEVER = 1e4;

/** Called before each tick. Returns the key to press, if any. */
export type Player = (game: CoinChase) => Direction | undefined;

/** A step: its key, and the spot where it ends. */
type Step = [way: Direction, next: number];
const knownSteps = new WeakMap<Maze, Step[][]>();

/** Remembered, since every choice floods the maze several times. */
function stepsFrom(maze: Maze, spot: number): Step[] {
  const table = knownSteps.get(maze) ?? [];
  knownSteps.set(maze, table);
  const [cell, swapped] = [cellOf(spot), spot % 2 === 1];
  return (table[spot] ??= maze
    .ways(cell)
    .filter((way) => maze.leadsOn(cell, way, swapped))
    .map((way) => [way, spotAfter(maze, spot, way)]));
}

function stepTicks({ maze, pace }: CoinChase, cell: number, speed: number): number {
  return CELL / (maze.flow(cell) ? streamSpeed(pace) : speed);
}

/** The first tick from now at which one of the chasers, as last seen, could do harm in each cell. */
function danger(game: CoinChase, seen: Ghost[]): Map<number, number> {
  const { maze, state, pace } = game;
  const earliest = new Map<number, number>();
  for (const ghost of seen) {
    if (ghost.name === 'echo' || ghost.state === 'eaten' || (ghost.state === 'asleep' && !ghost.wait))
      continue;
    const harmless = ghost.state === 'frightened' ? state.frightLeft - NERVES : -NEVER;
    const start = (ghost.wait ?? 0) - REACTION_TICKS - ghost.progress / pace.ghosts;
    const reached = new Map([[ghost.cell, start]]);
    for (const [cell, ticks] of reached) {
      earliest.set(cell, Math.min(earliest.get(cell) ?? NEVER, Math.max(ticks, harmless)));
      // A chaser that is under way cannot turn back.
      const isBound = cell === ghost.cell && ghost.progress > 0;
      for (const [way, spot] of stepsFrom(maze, spotOf(cell, state.swapped === true)))
        if (!reached.has(cellOf(spot)) && (!isBound || way === ghost.facing))
          reached.set(cellOf(spot), ticks + stepTicks(game, cell, pace.ghosts));
    }
  }
  return earliest;
}

/** Whether an Echo will be in a cell at about a tick from now. The player knows its own route. */
function echoTimes(game: CoinChase): (cell: number, ticks: number) => boolean {
  const { maze, state } = game;
  const echoes = state.ghosts.filter(({ name }) => name === 'echo');
  const route = (state.trail ?? []).map((print) => nearestCell(maze, fromFootprint(print)));
  return (cell, ticks) =>
    ticks >= state.frightLeft - NERVES &&
    echoes.some((_, index) =>
      [-12, -6, 0, 6, 12].some((off) => route[Math.round((index + 1) * ECHO_TICKS - ticks) + off] === cell),
    );
}

/** The way on from a cell: to the nearest coin, unless that leaves no way out. `whim` breaks ties. */
function chooseWay(game: CoinChase, from: number, seen: Ghost[], whim: () => number): Direction {
  const { maze, state, pace } = game;
  const [chaserAt, hasEcho, step] = [danger(game, seen), echoTimes(game), CELL / pace.hero];
  const lead = (cell: number, ticks: number): number =>
    hasEcho(cell, ticks) ? 0 : ((chaserAt.get(cell) ?? NEVER) - ticks) / step;

  const costOf = ([way, first]: Step): number => {
    const isBack = way === OPPOSITE[state.hero.facing];
    const soon = stepTicks(game, from, pace.hero) * (isBack ? 0.6 : 1.4);
    const firstLead = Math.min(lead(cellOf(first), soon), isBack ? NEVER : lead(from, step / 2) + 0.5);
    if (firstLead < MARGIN) return 1e6 - firstLead;
    const flood = (isAllowed: (cell: number, ticks: number) => boolean): Map<number, number> => {
      const reached = new Map([[first, soon]]);
      for (const [spot, ticks] of reached) {
        const then = ticks + stepTicks(game, cellOf(spot), pace.hero);
        for (const [, next] of stepsFrom(maze, spot))
          if (!reached.has(next) && isAllowed(cellOf(next), then)) reached.set(next, then);
      }
      return reached;
    };
    const meal = (spots: Map<number, number>): number | undefined =>
      [...spots].find(([spot]) => state.cells[cellOf(spot)] !== ' ')?.[1];
    const safe = flood((cell, ticks) => lead(cell, ticks) >= MARGIN);
    const respite = [...safe.keys()]
      .map(cellOf)
      .map((cell) => (state.cells[cell] === 'T' ? NEVER : (chaserAt.get(cell) ?? NEVER) / step));
    const cramped = Math.max(0, FORESIGHT - Math.max(...respite));
    const hunger = meal(safe) ?? 1000 + (meal(flood(() => true)) ?? NEVER) / 4 - safe.size * step;
    return cramped * 1e4 + hunger + (isBack ? 1.5 * step : 0) + whim() * step;
  };
  const judged = stepsFrom(maze, spotOf(from, state.swapped === true)).map((each) => ({
    way: each[0],
    cost: costOf(each),
  }));
  return cheapest(judged, ({ cost }) => cost).way;
}

/**
 * It chooses once for each cell. One that `errs` also misses turns, pressing nothing for a fifth to half of a second,
 * and has eyes only for the chasers that are near.
 */
export function mazePlayer(random: Random, { errs }: { errs: boolean }): Player {
  const sights: Ghost[][] = [];
  let [decidedAt, idle] = [-1, 0];
  return (game) => {
    const { maze, state, phase } = game;
    if (phase !== 'playing') [sights.length, decidedAt] = [0, -1];
    if (phase !== 'playing' && phase !== 'ready') return undefined;
    sights.unshift(state.ghosts.map((ghost) => ({ ...ghost })));
    sights.splice(REACTION_TICKS + 1);
    const cell = nearestCell(maze, state.hero);
    const isDiving = maze.twin(cell) !== undefined && cell !== state.hero.cell;
    if (idle-- > 0 || isDiving || (cell === decidedAt && game.hero.moving)) return undefined;
    decidedAt = cell;
    if (errs && random.fraction() < LAPSES) {
      idle = 12 + random.below(18);
      return undefined;
    }
    const isInView = (ghost: Ghost): boolean =>
      !errs || squaredDistance(position(maze, ghost), game.hero) <= VIEW ** 2;
    const way = chooseWay(game, cell, sights.at(-1)?.filter(isInView) ?? [], () => random.fraction());
    return way === state.hero.wanted && phase === 'playing' ? undefined : way;
  };
}

/** Plays to the end, or for four minutes. Returns the keys, each with the ticks since the one before. */
export function playOut(game: CoinChase, player: Player, givesUp?: () => boolean): [number, Direction][] {
  const keys: [number, Direction][] = [];
  for (let tick = 0, last = 0; tick < 4 * 60 * 60 && !game.outcome && !givesUp?.(); tick++) {
    const key = player(game);
    if (key && !('refused' in game.play(key))) {
      keys.push([tick - last, key]);
      last = tick;
    }
    game.tick();
  }
  return keys;
}
