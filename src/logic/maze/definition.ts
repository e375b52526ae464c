import * as v from 'valibot';
import type { GameDefinition } from '../core/GameDefinition';
import { DAILY } from '../daily/day';
import { DIRECTIONS } from '../geometry/direction';
import { JOURNEY, levelOf } from '../journey/levels';
import { CoinChase } from './CoinChase';
import { startOf, type Level } from './level';
import { openGame } from './openGame';
import { Rush } from './rush/Rush';
import { CoinChaseSchema } from './state';

export interface MazeContent {
  /** The text of the classic maze. */
  board: string;
  /** Only in the Journey and the daily. */
  level?: Level | undefined;
}

export const definition: GameDefinition<CoinChase, MazeContent> = {
  state: CoinChaseSchema,
  move: v.picklist(DIRECTIONS),
  deal: (deal, { board, level }) =>
    level
      ? startOf(level, levelOf(deal) ?? deal.seed)
      : (deal.mode === 'rush' ? Rush : CoinChase).deal(deal, board),
  open: openGame,
  // A level is a race to its last coin. Everywhere else the score counts.
  progress: ({ state, maze }) =>
    state.journey ? { count: state.coinsEaten, of: maze.coins } : { count: state.score },
  decidedBy: ({ mode }, outcome) =>
    outcome === 'won' && (mode === JOURNEY || mode === DAILY) ? ['time', 'points'] : undefined,
  rivalFollowsClock: true,
};
