import type { Random } from '../../core/Random';
import { SHORTEST_WORD } from '../letters';
import { bestOf, type Rack } from './rack';
import type { Vocabulary } from './Vocabulary';

export interface Skill {
  /** How many bands of the vocabulary are known. */
  bands: number;
  /** In percent: the chance of seeing a word, taken once for each letter past the third. */
  eye: number;
}

/** The best word that someone of this skill happens to see. Empty if they know none that fits. */
export function findWord(rack: Rack, { bands, eye }: Skill, random: Random, vocabulary: Vocabulary): string {
  const sees = (word: string): boolean =>
    Array.from(word.slice(SHORTEST_WORD)).every(() => random.below(100) < eye);
  return bestOf(random.shuffled(vocabulary.wordsFor(rack, bands)).filter(sees), rack);
}
