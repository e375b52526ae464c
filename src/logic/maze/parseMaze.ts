import { at } from '../helpers/at';
import { problem } from '../core/Problem';
import { Grid } from './Grid';
import { Maze } from './Maze';
import { mazeProblem, type Place } from './problems';

const LONGEST_SIDE = 61;
export const MAZE_FILE_LIMIT = { kilobytes: 64, bytes: 64 * 1024 };

/** The maze cut out of its file, and where its top left corner was. */
interface Cutting extends Place {
  rows: string[];
}

/** The blanks that all lines begin with. A tab may stand there, but in the maze it has no known width. */
function sharedIndent(lines: string[]): number {
  const filled = lines.filter(Boolean);
  const first = at(filled, 0);
  let indent = 0;
  while (/[ \t]/.test(first.charAt(indent)) && filled.every((line) => line[indent] === first[indent]))
    indent++;
  return indent;
}

function cutOut(text: string): Cutting {
  const lines = text
    .replace(/^\uFEFF/, '')
    .replaceAll('\u00A0', ' ') // What a space becomes when pasted from a web page.
    .split(/\r{0,2}\n|\r/)
    .map((line) => line.trimEnd());
  const top = lines.findIndex(Boolean);
  if (top < 0) throw mazeProblem('mazeEmpty', {});
  const indent = sharedIndent(lines);
  const rows = lines.slice(top, lines.findLastIndex(Boolean) + 1).map((line) => line.slice(indent));

  rows.forEach((row, y) => {
    const place = (x: number): Place => ({ line: top + y + 1, column: indent + x + 1 });
    const stranger = /[^BCTPGbctpg ]/u.exec(row);
    if (stranger) throw mazeProblem('mazeCharacter', { character: stranger[0], ...place(stranger.index) });
    if (y >= LONGEST_SIDE) throw mazeProblem('mazeTooBig', { limit: LONGEST_SIDE, ...place(0) });
    if (row.length > LONGEST_SIDE)
      throw mazeProblem('mazeTooBig', { limit: LONGEST_SIDE, ...place(LONGEST_SIDE) });
  });
  // Padding gives back the spaces that an editor strips from the end of a tunnel's row.
  const width = Math.max(...rows.map((row) => row.length));
  return { rows: rows.map((row) => row.toUpperCase().padEnd(width)), line: top + 1, column: indent + 1 };
}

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

/** Reads a `board.txt`, or throws a `Problem`, which has a `line` and `column` if one place is to blame. */
export function parseMaze(text: string): Maze {
  if (text.length > MAZE_FILE_LIMIT.bytes)
    throw problem('fileTooBig', { kilobytes: MAZE_FILE_LIMIT.kilobytes });
  const { rows, line, column } = cutOut(text);
  const grid = new Grid(rows);
  const place = (cell: number): Place => {
    const { x, y } = grid.point(cell);
    return { line: line + y, column: column + x };
  };

  for (const character of 'PG') {
    const [, second] = grid.cellsWith(character);
    if (second !== undefined) throw mazeProblem('mazeRepeatedMark', { character, ...place(second) });
  }
  const coins = grid.cellsWith('C');
  if (coins.length === 0) throw mazeProblem('mazeNoCoins', place(0));

  const floor = playedPart(grid, coins);
  const lostCoin = coins.find((cell) => !floor.has(cell));
  if (lostCoin !== undefined) throw mazeProblem('mazeUnreachableCoin', place(lostCoin));
  const [house] = grid.cellsWith('G');
  if (house !== undefined && !floor.has(house)) throw mazeProblem('mazeNoRoom', place(house));
  if (floor.size < 2) throw mazeProblem('mazeNoRoom', place(at(coins, 0)));
  const inReadingOrder = [...floor].sort((a, b) => a - b);
  return new Maze(rows, inReadingOrder);
}

/** The maze as the one line of the `maze` route parameter. */
export function mazeToParameter(maze: Maze): string {
  return maze.rows.join('-').replaceAll(' ', '.');
}

export function mazeFromParameter(parameter: string): Maze {
  return parseMaze(parameter.replaceAll('-', '\n').replaceAll('.', ' '));
}
