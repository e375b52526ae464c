import * as v from 'valibot';
import type { GameDefinition } from '../core/GameDefinition';
import { Anagram } from './Anagram';
import { LevelHunt, LevelHuntSchema } from './hunt/LevelHunt';
import { HuntMoveSchema } from './hunt/moves';
import type { Rack } from './hunt/rack';
import { TimedHunt, TimedHuntSchema } from './hunt/TimedHunt';
import type { Level } from './level';
import { AnagramMoveSchema } from './moves';
import { AnagramSchema } from './state';
import type { Words } from './Words';

export type AnyAnagram = Anagram | LevelHunt | TimedHunt;

export interface AnagramContent {
  words: Words;
  /** Only in the Journey. */
  level?: Level | undefined;
  /** Only in the mode `hunt`. */
  racks?: readonly Rack[] | undefined;
}

export const definition: GameDefinition<AnyAnagram, AnagramContent> = {
  state: v.union([AnagramSchema, LevelHuntSchema, TimedHuntSchema]),
  move: v.union([AnagramMoveSchema, HuntMoveSchema]),
  deal: (deal, { words, level, racks }) => {
    if (level?.kind === 'hunt') return LevelHunt.deal(level, deal.seed, words);
    return racks ? TimedHunt.deal(deal.seed, words, racks) : Anagram.deal(deal, words);
  },
  open: (state, { words, racks = [] }) => {
    if ('hunt' in state)
      return 'marks' in state ? new LevelHunt(state, words) : new TimedHunt(state, words, racks);
    return new Anagram(state, words);
  },
  isHelp: ({ type }) => type === 'hint',
};
