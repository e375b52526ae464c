import * as v from 'valibot';
import type { GameDefinition } from '../core/GameDefinition';
import { Anagram } from './Anagram';
import type { Level } from './level';
import { AnagramMoveSchema } from './moves';
import { AnagramSchema } from './state';
import type { Words } from './Words';

export type AnyAnagram = Anagram;

export interface AnagramContent {
  words: Words;
  /** Only in the Journey. */
  level?: Level | undefined;
}

export const definition: GameDefinition<AnyAnagram, AnagramContent> = {
  state: v.union([AnagramSchema]),
  move: v.union([AnagramMoveSchema]),
  deal: (deal, { words, level }) => {
    if (level?.kind === 'hunt') return Anagram.deal({ ...deal, mode: 'relaxed' }, words);
    return Anagram.deal(deal, words);
  },
  open: (state, { words }) => {
    return new Anagram(state, words);
  },
};
