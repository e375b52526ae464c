import type { GameDefinition } from '../core/GameDefinition';
import type { Level } from './level';
import { Taquin, TaquinMoveSchema, TaquinSchema } from './Taquin';

export interface TaquinContent {
  level?: Level | undefined;
}

export const definition: GameDefinition<Taquin, TaquinContent> = {
  state: TaquinSchema,
  move: TaquinMoveSchema,
  deal: (deal, { level }) => Taquin.deal(deal, level),
  open: (state) => new Taquin(state),
  canUndo: (rules) => !rules.awaitsShuffle,
};
