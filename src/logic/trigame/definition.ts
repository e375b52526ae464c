import * as v from 'valibot';
import type { GameDefinition } from '../core/GameDefinition';
import { DIRECTIONS } from '../geometry/direction';
import { TriGame, TriGameSchema } from './TriGame';

export const definition: GameDefinition<TriGame, undefined> = {
  state: TriGameSchema,
  move: v.picklist(DIRECTIONS),
  deal: (deal) => TriGame.deal(deal),
  open: (state) => new TriGame(state),
  canUndo: (rules) => rules.endless,
};
