// A host's leaderboard holds one whole number for each player. These turn a ranked result into that number and back.
import type { GameSpec } from '../catalogue/GameSpec';
import { TICKS_PER_SECOND } from '../core/Countdown';
import { ranksByTime, type RankOrder, type Result } from '../records/Rankings';

/** A lost race is this many milliseconds less its score: behind every win, and the higher score first. */
const LOSS = 3_600_000;

export interface Board {
  /** Letters and digits only, as Yandex's console asks. Once released, it is for good. */
  name: string;
  mode: string;
  order: RankOrder;
}

/** What is known of a result. One that comes back from a board has only the figure that ranks it. */
export type Figures = Pick<Result, 'outcome' | 'score' | 'ticks'>;

/** One for each ranked mode. */
export function boardsOf({ id: game, modes }: Pick<GameSpec, 'id' | 'modes'>): Board[] {
  return modes.flatMap(({ id: mode, order }) =>
    order ? [{ name: game + mode.charAt(0).toUpperCase() + mode.slice(1), mode, order }] : [],
  );
}

export function boardOf(game: GameSpec, mode: string): Board | undefined {
  return boardsOf(game).find((board) => board.mode === mode);
}

/** Whether its numbers are milliseconds, least first, rather than points, most first. */
export const isTimed = ({ order }: Board): boolean => order !== 'score';

export function numberOf(board: Board, result: Figures): number {
  if (ranksByTime(board.order, result)) return Math.round((result.ticks * 1000) / TICKS_PER_SECOND);
  return isTimed(board) ? LOSS - result.score : result.score;
}

export function figuresOf(board: Board, value: number): Figures {
  if (!isTimed(board)) return { outcome: 'won', score: value, ticks: 0 };
  if (board.order === 'race' && value > LOSS / 2)
    return { outcome: 'lost', score: Math.max(0, LOSS - value), ticks: 0 };
  return { outcome: 'won', score: 0, ticks: Math.round((value * TICKS_PER_SECOND) / 1000) };
}

export function beats(board: Board, value: number, other: number | undefined): boolean {
  return other === undefined || (isTimed(board) ? value < other : value > other);
}
