// Writes the daily's key words: a line for each day of 56 weeks, from a Monday.
// Dailies are dealt from it, so a change shifts what a date deals.
import { readFileSync, writeFileSync } from 'node:fs';
import { WEEK, WEEKS } from '../../src/logic/anagram/daily/week';
import { findWord } from '../../src/logic/anagram/duel/findWord';
import { Vocabulary } from '../../src/logic/anagram/duel/Vocabulary';
import { Words } from '../../src/logic/anagram/Words';
import { Random } from '../../src/logic/core/Random';
import { at } from '../../src/logic/helpers/at';
import { FALLIBLE } from '../bench/duelPlayers';
import { ownList } from './lists';

/** Key words are among the 8,000 commonest. */
const BANDS = 4;
const TRIES = 60;

const asset = (name: string): URL => new URL(`../../assets/anagram/${name}`, import.meta.url);
const words = Words.readAll(readFileSync(asset('words.txt'), 'utf8'));
const rivals = readFileSync(asset('rivals.txt'), 'utf8');
const vocabulary = new Vocabulary(rivals);
const unfit = new Set(ownList('unfit'));
const random = Random.stream('daily', 'key words');

const isPlural = (word: string): boolean => /[^SU]S$/.test(word);
const sorted = (word: string): string => word.split('').sort().join('');

/** It has easy words to bank first, and steps from those up to the key word. */
function isFair(letters: string): boolean {
  const steps = vocabulary.wordsFor({ letters }, BANDS).filter(({ length }) => length < letters.length);
  const count = (list: string[], shortest: number): number =>
    list.filter(({ length }) => length >= shortest).length;
  return (
    count(vocabulary.wordsFor({ letters }, 2), 4) >= 5 &&
    count(steps, 5) >= 3 &&
    count(steps, letters.length - 2) >= 1
  );
}

/** The fallible player's points, in all. */
const easeOf = (letters: string): number =>
  Array.from({ length: TRIES }, () => findWord({ letters }, FALLIBLE, random, vocabulary)).join('').length;

/** The commonest that will do, and then the easiest first. */
function keyWords(length: number): string[] {
  const needed = WEEKS * WEEK.flatMap(({ tiles }) => tiles).filter((tiles) => tiles === length).length;
  const fit = rivals
    .split('\n', BANDS)
    .flatMap((band) =>
      Random.stream('daily', 'ties').shuffled(band.split(' ').filter((word) => word.length === length)),
    )
    .filter((word) => !isPlural(word) && !unfit.has(word) && !words.isOffence(word) && isFair(word))
    .filter((word, index, all) => all.findIndex((other) => sorted(other) === sorted(word)) === index);
  if (fit.length < needed) throw new Error(`${fit.length} words of ${length} letters, of ${needed} needed`);
  const ease = new Map(fit.slice(0, needed).map((word) => [word, easeOf(word)]));
  return [...ease].sort(([, one], [, other]) => other - one).map(([word]) => word);
}

const pools = [7, 8, 9].map(keyWords);
const columns = WEEK.map(({ tiles }) =>
  tiles.map((length) => random.shuffled(at(pools, length - 7).splice(0, WEEKS))),
);
const days = Array.from({ length: WEEKS }, (_, week) =>
  columns.map((racks) => `${racks.map((column) => at(column, week)).join(' ')}\n`),
);
writeFileSync(asset('daily.txt'), days.flat().join(''));
