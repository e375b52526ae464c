// The daily puzzles come from a book, since choosing a good one takes hundreds of searches.
import * as v from 'valibot';
import { problem } from '../../core/Problem';
import { dayNumber } from '../../daily/day';
import { at } from '../../helpers/at';
import { inRows } from '../../helpers/inRows';
import { shortestWin } from '../puzzle/advise';
import { BoardSchema, cellsOf, startOf, type Board, type Level } from '../puzzle/level';
import { PuzzleSchema } from '../puzzle/Puzzle';
import { clockwise, TRIANGLES } from '../shapes';

/** Whole weeks, so that a line keeps its weekday when the book begins again. */
export const BOOK_LENGTH = 52 * 7;

/** Such as `2|TL ./. +|BR`: the par, the rows, and any queue. */
export function lineOf({ rows, queue = [] }: Board, par: number): string {
  return [par, rows.map((row) => cellsOf(row).join(' ')).join('/'), queue.join(' ')].join('|');
}

/** Each time round the book, its boards lie a quarter turn further on. Throws a Problem for a damaged book. */
export function dailyLevel(book: string, date: string): Level {
  const lines = book.trim().split(/\r?\n/);
  const lap = Math.floor((dayNumber(date) - 1) / BOOK_LENGTH);
  const [par, rows, queue] = lines[dayNumber(date) - 1 - lap * BOOK_LENGTH]?.split('|') ?? [];
  const read = v.safeParse(BoardSchema, { rows: rows?.split('/'), queue: queue ? queue.split(' ') : [] });
  if (lines.length !== BOOK_LENGTH || !read.success) throw problem('levelsDamaged', {});

  let board = read.output;
  for (let turn = 0; turn < (lap & 3); turn++) board = quarterTurned(board);
  const start = startOf({ ...board, par: 0 });
  const solution = v.is(PuzzleSchema, start) ? shortestWin(start) : undefined;
  if (!solution?.length || solution.length !== Number(par)) throw problem('levelsDamaged', {});
  return { point: '', ...board, par: solution.length, solution };
}

/** The same puzzle. A reflection would not be, since turntables turn one way. */
export function quarterTurned({ rows, queue = [] }: Board): Board {
  const [side, cells] = [rows.length, rows.flatMap(cellsOf)];
  const turned = cells.map((_, cell) => {
    const text = at(cells, (side - 1 - (cell % side)) * side + Math.floor(cell / side));
    const triangle = TRIANGLES.find((shape) => text.endsWith(shape));
    return triangle ? text.replace(triangle, clockwise(triangle)) : text;
  });
  return { rows: inRows(turned, side).map((row) => row.join(' ')), queue: queue.map(clockwise) };
}
