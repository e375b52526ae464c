import * as v from 'valibot';
import type { GameDefinition } from '../core/GameDefinition';
import { Gems, GemsSchema } from './gems/Gems';
import { MoveSchema } from './moves';
import { startOf, type Level } from './puzzle/level';
import { Puzzle, PuzzleSchema } from './puzzle/Puzzle';
import { TriGame, TriGameSchema } from './TriGame';

export type AnyTriGame = TriGame | Puzzle | Gems;

export interface TriGameContent {
  /** Only in the Journey. */
  level?: Level | undefined;
}

export const definition: GameDefinition<AnyTriGame, TriGameContent> = {
  state: v.union([TriGameSchema, PuzzleSchema, GemsSchema]),
  move: MoveSchema,
  deal: (deal, { level }) =>
    level ? startOf(level) : deal.mode === 'gems' ? Gems.deal(deal) : TriGame.deal(deal),
  open: (state) =>
    'par' in state ? new Puzzle(state) : 'bag' in state ? new Gems(state) : new TriGame(state),
  canUndo: (rules) => !(rules instanceof TriGame) || rules.endless,
};
