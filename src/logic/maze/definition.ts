import * as v from 'valibot';
import type { GameDefinition } from '../core/GameDefinition';
import { DIRECTIONS } from '../geometry/direction';
import { CoinChase } from './CoinChase';
import { CoinChaseSchema } from './state';

/** The content is the text of the classic maze. */
export const definition: GameDefinition<CoinChase, string> = {
  state: CoinChaseSchema,
  move: v.picklist(DIRECTIONS),
  deal: (deal, classicBoard) => CoinChase.deal(deal, classicBoard),
  open: (state) => new CoinChase(state),
};
