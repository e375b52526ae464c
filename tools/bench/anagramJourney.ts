// The curve of Anagram Magic's hunts for a player who knows only common words, and for random input.
// Usage: tsx tools/bench/anagramJourney.ts
import { LevelHunt } from '../../src/logic/anagram/hunt/LevelHunt';
import { Words } from '../../src/logic/anagram/Words';
import { Random } from '../../src/logic/core/Random';
import { CHAPTERS, chapterOf } from '../../src/logic/journey/levels';
import { MOST_STARS } from '../../src/logic/journey/stars';
import { HUNTS, readAsset } from '../levels/anagram/committed';
import { playFallibly, playRandomly } from '../levels/anagram/players';
import { readUsage } from '../words/subtitles';

const TRIES = 300;

const words = Words.readAll(readAsset('words.txt'));
const usage = readUsage();
const usesOf = (word: string): number => usage.get(word)?.count ?? 0;

const played = HUNTS.map(({ number, level }) => ({
  number,
  letters: level.letters,
  tries: Array.from({ length: TRIES }, (_, seed) => {
    const deal = (): LevelHunt => new LevelHunt(LevelHunt.deal(level, String(seed), words), words);
    const [fallible, blind, random] = [deal(), deal(), Random.stream(String(seed), `player ${number}`)];
    const seconds = playFallibly(fallible, usesOf, random);
    playRandomly(blind, random);
    return { stars: fallible.stars, seconds, randomStars: blind.stars };
  }),
}));

type Try = (typeof played)[number]['tries'][number];

function figures(tries: Try[]): Record<string, number> {
  const mean = (of: (each: Try) => number): number =>
    Number((tries.reduce((sum, each) => sum + of(each), 0) / tries.length).toFixed(1));
  return {
    'wins %': mean(({ stars }) => (stars > 0 ? 100 : 0)),
    'three stars %': mean(({ stars }) => (stars === MOST_STARS ? 100 : 0)),
    seconds: mean(({ seconds }) => seconds),
    'random: three stars %': mean(({ randomStars }) => (randomStars === MOST_STARS ? 100 : 0)),
  };
}

console.table(
  Object.fromEntries(played.map(({ number, letters, tries }) => [number, { letters, ...figures(tries) }])),
);
const chapters = Array.from({ length: CHAPTERS }, (_, chapter) => [
  `Chapter ${chapter + 1}`,
  figures(played.filter(({ number }) => chapterOf(number) === chapter).flatMap(({ tries }) => tries)),
]);
console.table(Object.fromEntries(chapters));
