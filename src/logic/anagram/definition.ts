import type { GameDefinition } from '../core/GameDefinition';
import { Anagram } from './Anagram';
import { AnagramMoveSchema } from './moves';
import { AnagramSchema } from './state';
import type { Words } from './Words';

export const definition: GameDefinition<Anagram, Words> = {
  state: AnagramSchema,
  move: AnagramMoveSchema,
  deal: (deal, words) => Anagram.deal(deal, words),
  open: (state, words) => new Anagram(state, words),
};
