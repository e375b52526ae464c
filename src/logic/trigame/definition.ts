import * as v from 'valibot';
import type { GameDefinition } from '../core/GameDefinition';
import { DAILY } from '../daily/day';
import { JOURNEY } from '../journey/levels';
import { Gems, GemsSchema } from './gems/Gems';
import { MoveSchema } from './moves';
import { joinsLeft } from './puzzle/aim';
import { startOf, type Level } from './puzzle/level';
import { Puzzle, PuzzleSchema } from './puzzle/Puzzle';
import { GOAL, TriGame, TriGameSchema } from './TriGame';

export type AnyTriGame = TriGame | Puzzle | Gems;

export interface TriGameContent {
  /** Only in the Journey and the daily puzzle. */
  level?: Level | undefined;
}

export const definition: GameDefinition<AnyTriGame, TriGameContent> = {
  state: v.union([TriGameSchema, PuzzleSchema, GemsSchema]),
  move: MoveSchema,
  deal: (deal, { level }) => {
    if (!level) return deal.mode === 'gems' ? Gems.deal(deal) : TriGame.deal(deal);
    return { ...startOf(level), ...(deal.mode === DAILY && { givenUp: false }) };
  },
  open: (state, { level }) => {
    if ('par' in state) return new Puzzle(state, level && joinsLeft(startOf(level)));
    return 'bag' in state ? new Gems(state) : new TriGame(state);
  },
  canUndo: (rules) => !(rules instanceof TriGame) || rules.endless,
  progress: (rules) => {
    if (rules instanceof Puzzle) {
      const left = joinsLeft(rules.state);
      const { joins = left } = rules;
      return { count: joins - left, of: joins };
    }
    return rules instanceof Gems || rules.endless
      ? { count: rules.score }
      : { count: Math.min(rules.score, GOAL), of: GOAL };
  },
  // Two who have given up are level, however soon they did.
  decidedBy: ({ mode }, outcome) => {
    if (mode !== DAILY && mode !== JOURNEY) return undefined;
    return outcome === 'won' ? ['moves', 'time'] : [];
  },
};
