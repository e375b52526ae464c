import * as v from 'valibot';
import type { Deal } from '../core/Deal';
import type { GameDefinition } from '../core/GameDefinition';
import { onlyInMode } from '../core/parameters';
import type { MoveOf } from '../core/Rules';
import { DamagedSave } from '../core/Save';
import { Anagram } from './Anagram';
import { DailyRacks, DailyRacksSchema, type Programme } from './daily/DailyRacks';
import { BankingGame } from './duel/BankingGame';
import type { Lexicon } from './duel/dealRack';
import { Duel } from './duel/Duel';
import { DuelMoveSchema } from './duel/moves';
import { DuelSchema } from './duel/state';
import type { Vocabulary } from './duel/Vocabulary';
import { LevelHunt, LevelHuntSchema } from './hunt/LevelHunt';
import { HuntMoveSchema } from './hunt/moves';
import type { Rack } from './hunt/rack';
import { TimedHunt, TimedHuntSchema } from './hunt/TimedHunt';
import type { Level } from './level';
import { AnagramMoveSchema } from './moves';
import { progress } from './race';
import { AnagramSchema } from './state';
import type { Words } from './Words';

export type AnyAnagram = Anagram | LevelHunt | TimedHunt | Duel | DailyRacks;

export interface AnagramContent {
  words: Words;
  /** Only in the Journey. */
  level?: Level | undefined;
  /** Only in the mode `hunt`. */
  racks?: readonly Rack[] | undefined;
  /** Only in a duel. */
  vocabulary?: Vocabulary | undefined;
  /** Only in the daily. */
  programme?: Programme | undefined;
}

function lexiconOf(words: Words, vocabulary: Vocabulary | undefined): Lexicon {
  if (!vocabulary) throw new DamagedSave('A duel, where the deal names none');
  return { words, vocabulary };
}

/** Whether the rules can do without the rare words until the clock runs or a move `judgesWord`. Relaxed judges each letter. */
export const startsWithoutRare = ({ mode }: Deal): boolean => mode !== 'relaxed';

export const judgesWord = ({ type }: MoveOf<AnyAnagram>): boolean =>
  ['submit', 'bank', 'done'].includes(type);

export const definition: GameDefinition<AnyAnagram, AnagramContent> = {
  state: v.union([AnagramSchema, LevelHuntSchema, TimedHuntSchema, DuelSchema, DailyRacksSchema]),
  move: v.union([AnagramMoveSchema, HuntMoveSchema, DuelMoveSchema]),
  moveOf: (rules) =>
    rules instanceof Anagram
      ? AnagramMoveSchema
      : rules instanceof BankingGame
        ? DuelMoveSchema
        : HuntMoveSchema,
  deal: (deal, { words, level, racks, vocabulary, programme }) => {
    if (programme) return DailyRacks.deal(deal.seed, programme);
    if (level?.kind === 'duel') return Duel.deal(deal.seed, level, lexiconOf(words, vocabulary));
    if (level?.kind === 'hunt') return LevelHunt.deal(level, deal.seed, words);
    if (!racks) return Anagram.deal(deal, words);
    onlyInMode('classic', deal, ['letters', 'rack']);
    return TimedHunt.deal(deal.seed, words, racks);
  },
  open: (state, { words, racks = [], vocabulary }) => {
    if ('kind' in state)
      return state.kind === 'daily'
        ? new DailyRacks(state, { words })
        : new Duel(state, lexiconOf(words, vocabulary));
    if ('hunt' in state)
      return 'marks' in state ? new LevelHunt(state, words) : new TimedHunt(state, words, racks);
    return new Anagram(state, words);
  },
  isHelp: ({ type }) => type === 'hint',
  progress,
};
