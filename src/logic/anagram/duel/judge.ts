import { Countdown, TICKS_PER_SECOND } from '../../core/Countdown';
import { at } from '../../helpers/at';
import type { Words } from '../Words';
import type { Fault } from './moves';
import { ALPHABET, BLANK, SHORTEST_WORD } from '../letters';
import { bestOf, pointsOf } from './rack';
import type { BankingRound } from './state';
import type { Vocabulary } from './Vocabulary';

/** Only a blank needs the vocabulary. */
export interface Judges {
  words: Words;
  vocabulary?: Vocabulary;
}

/** A few slips are free. More cost time, or trying tiles by chance would beat thinking. */
export const GUESSING = { free: 2, seconds: 5 };

/** What is on the shelf, with `?` for a blank that has been given no letter. */
export function answerOf({ rack, answer, blankAs }: BankingRound): string {
  return answer.map((id) => at(rack.letters, id).replace(BLANK, blankAs ?? BLANK)).join('');
}

/** The words that the shelf can be read as. A blank becomes a common word where it can, and never an offence. */
function readings(round: BankingRound, { words, vocabulary }: Judges): string[] {
  const text = answerOf(round);
  if (!text.includes(BLANK)) return words.has(text) ? [text] : [];
  const valid = ALPHABET.map((letter) => text.replace(BLANK, letter)).filter((word) => words.has(word));
  const common = vocabulary?.wordsFor({ letters: text }).filter((word) => valid.includes(word)) ?? [];
  return [...common, ...valid.filter((word) => !words.isOffence(word))];
}

/** The word that banking would keep, or why there is none. */
export function judge(round: BankingRound, lexicon: Judges): { word: string } | { fault: Fault } {
  const { rack, answer, banked } = round;
  if (answer.length < SHORTEST_WORD) return { fault: 'tooShort' };
  const valid = readings(round, lexicon);
  if (valid.length === 0) return { fault: 'notAWord' };
  const allowed = valid.filter((word) => word.includes(rack.required ?? ''));
  if (allowed.length === 0) return { fault: 'lacksLetter' };
  const word = bestOf(allowed, rack);
  return pointsOf(word, rack) > pointsOf(banked, rack) ? { word } : { fault: 'noBetter' };
}

/** Counts a non-word against the round. */
export function chargeMiss(round: BankingRound): Fault {
  if (++round.misses <= GUESSING.free) return 'notAWord';
  new Countdown(round.countdown).spend(GUESSING.seconds * TICKS_PER_SECOND);
  return 'guessing';
}
