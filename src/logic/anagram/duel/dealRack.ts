import type { Random } from '../../core/Random';
import type { Words } from '../Words';
import { GOLDEN_WORD, LONG_WORD, type RoundPlan } from './level';
import { BLANK, isGolden } from '../letters';
import type { Rack } from './rack';
import { EVERYDAY_BANDS, type Vocabulary } from './Vocabulary';

export interface Lexicon {
  words: Words;
  vocabulary: Vocabulary;
}

/** The most useful letter first. */
export const BY_USE = 'ESIARNTOLDCUGPMHBYFKWVZXJQ';
/** What is added to a long word, or offered for picking. A useful letter comes more often. */
export const SPARE_LETTERS = 'AAAEEEEIIOOUBCDDFGHKLLMNNPRRRSSTTTVWY'.split('');

/** So many of the very commonest words must fit, so that nobody is left with nothing to bank. */
const EASY_WORDS = 6;
/** And so many everyday ones must lie between those and the long word, as steps up to it. */
const STEPS = { count: 3, shortest: 5 };

/** The least useful of these letters that the rack has only once, so that one tile carries the mark. */
function rarest(candidates: string, letters: string): string | undefined {
  return BY_USE.split('')
    .filter((letter) => candidates.includes(letter) && letters.split(letter).length === 2)
    .pop();
}

function propose({ tiles, twists }: RoundPlan, random: Random, word: string): Rack {
  const own = random.shuffled(word.split(''));
  if (twists.includes('blank')) own[0] = BLANK;
  const spares = random.shuffled(SPARE_LETTERS).slice(0, tiles - word.length);
  const letters = random.shuffled([...own, ...spares]).join('');
  const required = twists.includes('required') && rarest(word, letters);
  const golden = twists.includes('golden') && rarest(letters.replace(required || BLANK, ''), letters);
  return { letters, ...(required && { required }), ...(golden && { golden }) };
}

function isFair(rack: Rack, { twists }: RoundPlan, { words, vocabulary }: Lexicon): boolean {
  const { letters, required } = rack;
  const everyday = vocabulary.wordsFor(rack, EVERYDAY_BANDS);
  const paysGold = (word: string): boolean => isGolden(rack, word) && word.length >= GOLDEN_WORD;
  const longer = everyday.filter(({ length }) => length >= STEPS.shortest);
  return (
    longer.filter(({ length }) => length < LONG_WORD).length >= STEPS.count &&
    vocabulary.wordsFor(rack, 1).length >= EASY_WORDS &&
    (!twists.includes('required') || required !== undefined) &&
    (!twists.includes('golden') || everyday.some(paysGold)) &&
    !longer.some((word) => letters.includes(word)) &&
    !words.spellsOffence(letters)
  );
}

/** A long everyday word, scrambled among spare letters. */
export function dealRack(plan: RoundPlan, random: Random, lexicon: Lexicon): Rack {
  const longWords = lexicon.vocabulary.longWords.filter(({ length }) => length <= plan.tiles);
  for (;;) {
    const rack = propose(plan, random, random.pick(longWords));
    if (isFair(rack, plan, lexicon)) return rack;
  }
}
