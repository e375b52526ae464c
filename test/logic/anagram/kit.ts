import { readFileSync } from 'node:fs';
import { programmeFor, readKeyWords } from '../../../src/logic/anagram/daily/programme';
import { readRacks } from '../../../src/logic/anagram/hunt/racks';
import { LevelSchema } from '../../../src/logic/anagram/level';
import { isDailyDeal } from '../../../src/logic/daily/day';
import { levelOf, readLevel } from '../../../src/logic/journey/levels';
import { words } from './dictionary';
import { anyDuelMove, vocabulary, winningMoves } from './duel/duels';

const LEVELS = readFileSync('assets/anagram/levels.json', 'utf8');
const RACKS = readRacks(readFileSync('assets/anagram/racks.txt', 'utf8'));
const KEY_WORDS = readKeyWords(readFileSync('assets/anagram/daily.txt', 'utf8'));

export { definition } from '../../../src/logic/anagram/definition';
export const ticks = 400;
export const setUps = { journey: { level: '25' } };
/** The duel that has every twist. */
export const otherLevels = [40];

export function contentFor(deal) {
  const level = levelOf(deal);
  return {
    words,
    vocabulary,
    level: level && readLevel(LEVELS, level, LevelSchema),
    racks: deal.mode === 'hunt' ? RACKS : undefined,
    programme: isDailyDeal(deal) ? programmeFor(deal.seed, KEY_WORDS, words) : undefined,
  };
}

export function solutionOf(level, rules) {
  if (level.kind === 'duel') return winningMoves(rules);
  // A hunt that has been resumed may have letters in its answer.
  const typed = level.words.flatMap((word) => [
    ...Array.from(word, (letter) => ({ type: 'letter', letter })),
    { type: 'submit' },
  ]);
  return rules?.answer ? [{ type: 'clear' }, ...typed] : typed;
}

/** Mostly the next letter of a missing word, or random play would find none. */
function anyHuntMove({ missing, answer, round }, random) {
  const word = missing.findLast((each) => each.startsWith(answer));
  if (round.isClosed) return { type: random.pick(['next', 'submit']) };
  if (word && random.below(8) > 0)
    return word === answer ? { type: 'submit' } : { type: 'letter', letter: word[answer.length] };
  return random.pick([
    { type: 'pick', tile: random.below(8) },
    { type: random.pick(['letter', 'name']), letter: random.pick('aeDMQ?') },
    { type: random.pick(['takeBack', 'clear', 'shuffle', 'submit', 'hint', 'finish', 'next']) },
  ]);
}

export const anyMove = (rules, random) =>
  'kind' in rules.state
    ? anyDuelMove(rules, random)
    : 'hunt' in rules.state
      ? anyHuntMove(rules, random)
      : random.pick([
          { type: 'pick', tile: random.below(10) },
          { type: 'letter', letter: random.pick('aeiostQ') },
          { type: random.pick(['takeBack', 'shuffle', 'submit', 'next']) },
        ]);
