import type { GameDefinition } from '../core/GameDefinition';
import { Taquin, TaquinMoveSchema, TaquinSchema } from './Taquin';

export const definition: GameDefinition<Taquin, undefined> = {
  state: TaquinSchema,
  move: TaquinMoveSchema,
  deal: (deal) => Taquin.deal(deal),
  open: (state) => new Taquin(state),
  canUndo: (rules) => !rules.awaitsShuffle,
};
