import * as v from 'valibot';
import type { GameDefinition } from '../core/GameDefinition';
import { DIRECTIONS } from '../geometry/direction';
import { startOf, type Level } from './puzzle/level';
import { Puzzle, PuzzleSchema } from './puzzle/Puzzle';
import { TriGame, TriGameSchema } from './TriGame';

export type AnyTriGame = TriGame | Puzzle;

export interface TriGameContent {
  /** Only in the Journey. */
  level?: Level | undefined;
}

export const definition: GameDefinition<AnyTriGame, TriGameContent> = {
  state: v.union([TriGameSchema, PuzzleSchema]),
  move: v.picklist(DIRECTIONS),
  deal: (deal, { level }) => (level ? startOf(level) : TriGame.deal(deal)),
  open: (state) => ('par' in state ? new Puzzle(state) : new TriGame(state)),
  canUndo: (rules) => rules instanceof Puzzle || rules.endless,
};
