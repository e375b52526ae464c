import { at } from '../helpers/at';
import type { Place } from '../core/Problem';
import { checkCounts, checkRoutes } from './checkPieces';
import { cutOut } from './cutOut';
import { Grid } from './Grid';
import { Maze } from './Maze';
import { BURROWS, NESTS } from './pieces';
import { mazeProblem } from './problems';

/** The cells joined to `P`, or without one the part of the maze that holds most coins. */
function playedPart(grid: Grid, coins: number[]): Set<number> {
  const [start] = grid.cellsWith('P');
  if (start !== undefined) return new Set(grid.stepsFrom(start).keys());
  const unseen = new Set(coins);
  let best = { cells: new Array<number>(), coins: 0 };
  for (const coin of unseen) {
    const cells = [...grid.stepsFrom(coin).keys()];
    const count = cells.filter((cell) => unseen.delete(cell)).length;
    if (count > best.coins) best = { cells, coins: count };
  }
  return new Set(best.cells);
}

/** Reads a maze in any notation, or throws a `Problem`, which has a `line` and `column` if one place is to blame. */
export function parseMaze(text: string): Maze {
  const cutting = cutOut(text);
  const { rows } = cutting;
  const grid = new Grid(rows);
  const place = (cell: number): Place => {
    const { x, y } = grid.point(cell);
    return cutting.place(x, y);
  };

  const [, secondStart] = grid.cellsWith('P');
  if (secondStart !== undefined) throw mazeProblem('mazeTwoStarts', place(secondStart));
  const coins = grid.cellsWith('C');
  if (coins.length === 0) throw mazeProblem('mazeNoCoins', place(0));
  checkCounts(grid, place);

  const floor = playedPart(grid, coins);
  const lostCoin = coins.find((cell) => !floor.has(cell));
  if (lostCoin !== undefined) throw mazeProblem('mazeUnreachableCoin', place(lostCoin));
  const ghosts = grid.cellsWith('G');
  if (ghosts.length > 0 && !ghosts.some((cell) => floor.has(cell)))
    throw mazeProblem('mazeNoRoom', place(at(ghosts, 0)));
  if (floor.size < 2) throw mazeProblem('mazeNoRoom', place(at(coins, 0)));
  const walledIn =
    grid.cellsWith(...Object.values(NESTS)).find((cell) => !floor.has(cell)) ??
    grid.cellsWith(...BURROWS).find((cell) => grid.ways(cell).length === 0);
  if (walledIn !== undefined) throw mazeProblem('mazeNoRoom', place(walledIn));
  const inReadingOrder = [...floor].sort((a, b) => a - b);
  const maze = new Maze(rows, inReadingOrder);
  checkRoutes(maze, place);
  return maze;
}

const MAZES_KEPT = 64;
const kept = new Map<string, Maze>();

/** The same object for the same text, since a replay opens a game again at every jump. */
export function knownMaze(text: string): Maze {
  const maze = kept.get(text) ?? parseMaze(text);
  if (kept.size === MAZES_KEPT && !kept.has(text)) kept.clear();
  kept.set(text, maze);
  return maze;
}

/** The maze as the one line of the `maze` route parameter. Its size goes first, where a cut cannot take it. */
export function mazeToParameter({ width, height, rows }: Maze): string {
  return [`${width}x${height}`, ...rows].join('-').replaceAll(' ', '.');
}

export function mazeFromParameter(parameter: string): Maze {
  let rows = parameter;
  if (/^\d/.test(rows)) {
    // Mail may have wrapped the link, and a sentence may have ended after it.
    const [, width, height, rest = ''] = /^(\d+)x(\d+)-([-.\w]*)/i.exec(rows.replace(/\s/g, '')) ?? [];
    const length = (Number(width) + 1) * Number(height) - 1;
    rows = rest.slice(0, length);
    if (rows.length !== length || /\w/.test(rest.slice(length))) throw mazeProblem('mazeCutShort', {});
  }
  return parseMaze(rows.replaceAll('-', '\n').replaceAll('.', ' '));
}
