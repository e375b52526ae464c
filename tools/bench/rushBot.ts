// Reads the trail some cells ahead, as a player of Rush does, and weighs its coins against the chasers on the way.
import { OPPOSITE, type Direction } from '../../src/logic/geometry/direction';
import { cheapest } from '../../src/logic/maze/Grid';
import type { Maze } from '../../src/logic/maze/Maze';
import { CELL } from '../../src/logic/maze/mover';
import { sideOf, type Side } from '../../src/logic/maze/rush/halves';
import type { Rush } from '../../src/logic/maze/rush/Rush';
import type { Ghost } from '../../src/logic/maze/state';

const CELLS_AHEAD = 14;
/** What each step further off leaves of a coin's worth, and of a risk. */
const FADING = { coin: 0.9, risk: 0.3 };
/** In coins. */
const WORTH = { catch: 6, death: 200, nearer: 0.3 };

export interface Sight {
  ghosts: Ghost[];
  /** How many ticks ago the chasers were as `ghosts` has them. */
  age: number;
  /** The half that it means to clear. */
  side: Side;
}

/** The soonest tick at which one of these could be in each cell, knowing that none turns back. */
function arrivals(maze: Maze, ghosts: Ghost[], speed: number): Map<number, number> {
  const soonest = new Map<number, number>();
  for (const { cell, facing, progress } of ghosts) {
    const steps = maze.stepsFrom(maze.beside(cell, facing), [cell], 40);
    if (progress < CELL * 0.6) steps.set(cell, -1);
    for (const [each, count] of steps)
      soonest.set(each, Math.min(soonest.get(each) ?? Infinity, ((count + 1) * CELL - progress) / speed));
  }
  return soonest;
}

/** The key to press now. Ask once in each cell, when it is too late to turn at the last. */
export function chooseWay(game: Rush, { ghosts, age, side }: Sight): Direction {
  const { maze, pace, state } = game;
  const { hero, cells, frightLeft } = state;
  const step = CELL / pace.hero;
  const about = ghosts.filter(({ state, cell }) => state !== 'eaten' && !maze.isIndoors(cell));
  const isPrey = (ghost: Ghost): boolean => ghost.state === 'frightened' && frightLeft > 3 * step;
  const threats = arrivals(
    maze,
    about.filter((ghost) => !isPrey(ghost)),
    pace.ghosts,
  );
  const prey = about.filter(isPrey).map(({ cell, facing }) => maze.beside(cell, facing));
  const meals = [...cells.matchAll(/[CT]/g)]
    .map(({ index }) => index)
    .filter((cell) => sideOf(cell) === side);

  const worth = (path: number[], ticks: number): number => {
    const [cell = 0, last, ...earlier] = path;
    const depth = earlier.length;
    const isNew = !earlier.includes(cell);
    const gain = isNew ? Number(meals.includes(cell)) + WORTH.catch * Number(prey.includes(cell)) : 0;
    const isRisky = (threats.get(cell) ?? Infinity) - age < ticks + step * 0.8;
    const here = gain * FADING.coin ** depth - (isRisky ? WORTH.death * FADING.risk ** depth : 0);
    const onward = maze.neighbours(cell).filter((next) => next !== last && !maze.isIndoors(next));
    if (depth < CELLS_AHEAD)
      return here + Math.max(...onward.map((next) => worth([next, ...path], ticks + step)));
    return here;
  };
  // Out of sight of any coin, it heads for the nearest.
  const pull = (cell: number): number =>
    -WORTH.nearer * Math.min(99, ...meals.map((meal) => maze.stepsTo(cell).get(meal) ?? 99));
  const turnsAt = (
    cell: number,
    from: number | undefined,
    ticks: number,
  ): { key: Direction; value: number }[] =>
    maze
      .ways(cell)
      .filter((way) => maze.leadsOn(cell, way) && maze.beside(cell, way) !== from)
      .map((key) => ({
        key,
        value: worth([maze.beside(cell, key), cell], ticks + step) + pull(maze.beside(cell, key)),
      }));
  const best = (turns: ReturnType<typeof turnsAt>): ReturnType<typeof turnsAt>[number] =>
    cheapest(turns, ({ value }) => -value);

  if (hero.progress === 0) return best(turnsAt(hero.cell, undefined, 0)).key;
  const next = maze.beside(hero.cell, hero.facing);
  const toNext = (CELL - hero.progress) / pace.hero;
  const ahead = best(turnsAt(next, hero.cell, toNext));
  const isBlocked = (threats.get(next) ?? Infinity) - age < toNext + step * 0.8;
  const forward = ahead.value + Number(meals.includes(next)) - (isBlocked ? WORTH.death : 0);
  const back = worth([hero.cell, next], hero.progress / pace.hero) + pull(hero.cell) - 1;
  return back > forward ? OPPOSITE[hero.facing] : ahead.key;
}
