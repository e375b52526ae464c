import { at } from '../helpers/at';
import { DIRECTIONS, type Direction } from '../geometry/direction';
import { boardOf, codeOf, countEmpty, EMPTY, Lookahead, UNCHANGED, type Board } from './Lookahead';
import { TRIANGLES } from './shapes';
import { GOAL, type TriGame } from './TriGame';

/** Cells visited for one hint. Work rather than time, so that every device gives the same hint. */
const WORK = 1_000_000;
const MAX_DEPTH = 8;

// A position's worth, in points. Games are lost for lack of room, so an empty cell outweighs a yellow.
const WIN = 1000;
const LOSS = -60;
export const EMPTY_CELL = 4;

const ANY_TRIANGLE = TRIANGLES.map(codeOf);

/**
 * The most promising move, or undefined once the game is over. It knows what the player knows:
 * the shape of the next triangle, but not where it will land.
 */
export function hint(game: TriGame): Direction | undefined {
  if (game.outcome) return undefined;
  const values = valuesOfSlides(game);
  return DIRECTIONS[values.indexOf(Math.max(...values))];
}

/** In points, in the order of `DIRECTIONS`, and -Infinity where nothing moves. */
export function valuesOfSlides(game: TriGame, { goal = GOAL, mostDepth = MAX_DEPTH } = {}): number[] {
  const search = new Expectimax(game, goal);
  let values = search.valuesOfMoves(1);
  for (let depth = 2; depth <= mostDepth; depth++) {
    const deeper = search.valuesOfMoves(depth);
    if (search.exhausted) break;
    values = deeper;
  }
  return values;
}

class Expectimax {
  private readonly lookahead: Lookahead;
  private readonly start: Board;
  /** A board for each depth to write on. */
  private readonly boards: Board[];
  private readonly needed: number;
  private readonly next: number[];
  private work = 0;

  constructor({ grid, endless, score, next }: TriGame, goal: number) {
    this.lookahead = new Lookahead(grid.side, endless);
    this.start = boardOf(grid.cells);
    this.boards = Array.from({ length: MAX_DEPTH }, () => this.start.slice());
    this.needed = endless ? Infinity : goal - score;
    this.next = [codeOf(next)];
  }

  /** Once true, the values of the last search are incomplete. */
  get exhausted(): boolean {
    return this.work > WORK;
  }

  valuesOfMoves(depth: number): number[] {
    return DIRECTIONS.map((_, direction) => this.valueOfMove(this.start, direction, depth, 0, this.next));
  }

  /** The mean over the triangles that may follow. `depth` counts this move, and `gained` those before. */
  private valueOfMove(
    before: Board,
    direction: number,
    depth: number,
    gained: number,
    triangles: number[],
  ): number {
    const board = at(this.boards, depth - 1);
    const points = this.lookahead.move(before, direction, board);
    this.work += board.length;
    if (points === UNCHANGED) return -Infinity;
    gained += points;
    // The sooner a win, the more depth is left.
    if (gained >= this.needed) return WIN + depth;
    if (depth === 1 || this.exhausted) return gained + EMPTY_CELL * countEmpty(board);

    let sum = 0;
    let outcomes = 0;
    for (let cell = 0; cell < board.length; cell++) {
      if (board[cell] !== EMPTY) continue;
      for (const triangle of triangles) {
        board[cell] = triangle;
        sum += this.valueOfTurn(board, depth - 1, gained);
        outcomes++;
      }
      board[cell] = EMPTY;
    }
    return sum / outcomes;
  }

  private valueOfTurn(board: Board, depth: number, gained: number): number {
    let best = gained + LOSS;
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      best = Math.max(best, this.valueOfMove(board, direction, depth, gained, ANY_TRIANGLE));
    }
    return best;
  }
}
