import { OPPOSITE, type Direction } from '../../src/logic/geometry/direction';
import type { CoinChase } from '../../src/logic/maze/CoinChase';
import { cheapest } from '../../src/logic/maze/Grid';
import { LATE_TURN } from '../../src/logic/maze/hero';
import { pace } from '../../src/logic/maze/levels';
import { CELL } from '../../src/logic/maze/mover';

/** How many cells ahead of a ghost the bot wants to be. */
const MARGIN = 1.2;
/** With fewer cells than this that it can reach before any ghost, the bot runs instead of eating. */
const ROOM_WANTED = 14;

interface Visit {
  cell: number;
  ticks: number;
}

/** A way to set off: the key to press, and the first centre that it reaches. */
interface Opening extends Visit {
  direction: Direction;
}

/** The first tick at which a ghost could harm the hero in each cell, knowing that it cannot turn back. */
function danger(game: CoinChase): Map<number, number> {
  const { maze, state } = game;
  const speed = pace(state).ghosts;
  const earliest = new Map<number, number>();
  for (const ghost of state.ghosts) {
    if (ghost.state === 'eaten') continue;
    const harmless = ghost.state === 'frightened' ? state.frightLeft - (3 * CELL) / speed : -Infinity;
    const note = (cell: number, ticks: number): void => {
      earliest.set(cell, Math.min(earliest.get(cell) ?? Infinity, Math.max(ticks, harmless)));
    };
    if (ghost.progress < CELL * 0.7) note(ghost.cell, 0);
    const first = maze.beside(ghost.cell, ghost.facing);
    const reached = new Map([[first, (CELL - ghost.progress) / speed]]);
    for (const [cell, ticks] of reached) {
      note(cell, ticks);
      for (const next of maze.neighbours(cell)) {
        if (!reached.has(next) && !(cell === first && next === ghost.cell))
          reached.set(next, ticks + CELL / speed);
      }
    }
  }
  return earliest;
}

function openings({ maze, state }: CoinChase): Opening[] {
  const { cell, facing, progress } = state.hero;
  const speed = pace(state).hero;
  const towards = (direction: Direction): Opening => ({
    direction,
    cell: maze.beside(cell, direction),
    ticks: (CELL - progress) / speed,
  });
  if (progress > 0) return [towards(facing), { direction: OPPOSITE[facing], cell, ticks: progress / speed }];
  return maze
    .ways(cell)
    .filter((way) => maze.leadsOn(cell, way))
    .map(towards);
}

/** What an opening is worth (less is better), and the turn to take at its first centre. */
function judge(
  game: CoinChase,
  opening: Opening,
  ghostAt: Map<number, number>,
): { cost: number; key: Direction } {
  const { maze, state } = game;
  const step = CELL / pace(state).hero;
  const lead = ({ cell, ticks }: Visit): number => ((ghostAt.get(cell) ?? 1e4) - ticks) / step;
  if (lead(opening) < MARGIN) return { cost: 1e6 - lead(opening), key: opening.direction };

  const behind = maze.beside(opening.cell, OPPOSITE[opening.direction]);
  const costOf = (key: Direction): number => {
    const first = maze.beside(opening.cell, key);
    const safe = new Map([[opening.cell, opening.ticks]]);
    for (const [cell, ticks] of safe) {
      for (const next of cell === opening.cell ? [first] : maze.neighbours(cell)) {
        const fresh = !safe.has(next) && next !== behind && !maze.isIndoors(next);
        if (fresh && lead({ cell: next, ticks: ticks + step }) >= MARGIN) safe.set(next, ticks + step);
      }
    }
    const cells = [...safe.keys()];
    const refuge = cells.some((cell) => state.cells[cell] === 'T');
    const cramped = refuge ? 0 : Math.max(0, ROOM_WANTED - safe.size);
    const meal = [...safe].find(([cell]) => state.cells[cell] !== ' ');
    return cramped * 1e4 + (meal ? meal[1] : 5000 - safe.size);
  };
  const turns = maze.ways(opening.cell).filter((way) => maze.leadsOn(opening.cell, way));
  const onward = turns.filter((way) => way !== OPPOSITE[opening.direction]);
  const choices = (onward.length > 0 ? onward : [opening.direction]).map((key) => ({
    key,
    cost: costOf(key),
  }));
  return cheapest(choices, ({ cost }) => cost);
}

/**
 * The key to press now: towards the nearest coin that the hero reaches before any ghost could, unless that
 * leaves him too little room. It uses only what a player sees. Ask every three ticks or more often.
 */
export function chooseDirection(game: CoinChase): Direction {
  const { hero } = game.state;
  if (game.phase !== 'playing') return 'left';
  const ghostAt = danger(game);
  const judged = openings(game).map((opening) => ({ ...opening, ...judge(game, opening, ghostAt) }));
  const { direction, key } = cheapest(judged, ({ cost }) => cost);
  // Just past a corner, the key for the next turn would be taken as a late one for this.
  return direction === hero.facing && hero.progress > LATE_TURN ? key : direction;
}
