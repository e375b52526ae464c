import * as v from 'valibot';
import type { GameDefinition } from '../core/GameDefinition';
import { DIRECTIONS } from '../geometry/direction';
import { levelOf } from '../journey/levels';
import { CoinChase } from './CoinChase';
import { startOf, type Level } from './level';
import { LevelChase } from './LevelChase';
import { Rush } from './rush/Rush';
import { CoinChaseSchema } from './state';

export interface MazeContent {
  /** The text of the classic maze. */
  board: string;
  /** Only in the Journey. */
  level?: Level | undefined;
}

export const definition: GameDefinition<CoinChase, MazeContent> = {
  state: CoinChaseSchema,
  move: v.picklist(DIRECTIONS),
  deal: (deal, { board, level }) =>
    level ? startOf(level, levelOf(deal) ?? 1) : (deal.mode === 'rush' ? Rush : CoinChase).deal(deal, board),
  open: (state) =>
    state.journey ? new LevelChase(state, state.journey) : new (state.rush ? Rush : CoinChase)(state),
};
