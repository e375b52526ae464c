import { at } from '../../helpers/at';
import { DIRECTIONS, type Direction } from '../../geometry/direction';
import { boardOf, codeOf, countEmpty, EMPTY, Lookahead, UNCHANGED, type Board } from '../Lookahead';
import { FINEST, type Triangle } from '../shapes';
import { refilled, without } from './bag';
import type { Gems } from './Gems';

/** How many moves ahead the Hint button looks. */
export const HINT_DEPTH = 5;
/** Trying every cell and triangle would cost some thirty times as much for each move ahead. */
const ARRIVALS_TRIED = 3;
/** In empty cells, which is all that a position is judged by: games are lost for lack of room. */
const BLOCKED = -15;

export interface Prospect {
  direction: Direction;
  /** The empty cells to be expected. */
  room: number;
}

/**
 * The slide that leaves the most room after `depth` moves, or undefined if there is none. It knows what the player
 * can know: the next triangle and what is left in the bag, but not their order or where they will land.
 */
export function foresee(game: Gems, depth: number): Prospect | undefined {
  const rooms = roomsAfterSlides(game, depth);
  const room = Math.max(...rooms);
  return room === -Infinity ? undefined : { direction: at(DIRECTIONS, rooms.indexOf(room)), room };
}

/** In the order of `DIRECTIONS`, and -Infinity where nothing moves. */
export function roomsAfterSlides({ grid, state: { next, bag } }: Gems, depth: number): number[] {
  const lookahead = new Lookahead(grid.side, false, FINEST);
  const start = boardOf(grid.cells);
  const boards = Array.from({ length: depth }, () => start.slice());

  /** `coming` is the triangle that the move brings, if that is known, and `left` counts this move. */
  function roomAfter(
    before: Board,
    way: number,
    left: number,
    bag: readonly Triangle[],
    coming?: Triangle,
  ): number {
    const board = at(boards, left - 1);
    if (lookahead.move(before, way, board) === UNCHANGED) return -Infinity;
    const room = countEmpty(board);
    if (left === 1) return room;

    const full = refilled(bag);
    let sum = 0;
    for (let arrival = 0; arrival < ARRIVALS_TRIED; arrival++) {
      const cell = nthEmpty(board, Math.floor(((arrival + 0.5) * room) / ARRIVALS_TRIED));
      const triangle = coming ?? at(full, (arrival + left) % full.length);
      const rest = coming ? bag : without(full, triangle);
      board[cell] = codeOf(triangle);
      let best = BLOCKED;
      for (let reply = 0; reply < DIRECTIONS.length; reply++)
        best = Math.max(best, roomAfter(board, reply, left - 1, rest));
      board[cell] = EMPTY;
      sum += best;
    }
    return sum / ARRIVALS_TRIED;
  }

  return DIRECTIONS.map((_, way) => roomAfter(start, way, depth, bag, next));
}

function nthEmpty(board: Board, count: number): number {
  let cell = board.indexOf(EMPTY);
  for (let passed = 0; passed < count; passed++) cell = board.indexOf(EMPTY, cell + 1);
  return cell;
}
