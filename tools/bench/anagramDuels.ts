// How often each rival beats a fixed player, and how random input fares. Every game is seeded.
// Usage: tsx tools/bench/anagramDuels.ts [tries]
import { readFileSync } from 'node:fs';
import { Duel } from '../../src/logic/anagram/duel/Duel';
import { RIVALS, type DuelLevel } from '../../src/logic/anagram/duel/level';
import { Vocabulary } from '../../src/logic/anagram/duel/Vocabulary';
import { LevelSchema } from '../../src/logic/anagram/level';
import { Words } from '../../src/logic/anagram/Words';
import { Random } from '../../src/logic/core/Random';
import { ALL_LEVELS, readLevel } from '../../src/logic/journey/levels';
import { FALLIBLE, mash, playOut } from './duelPlayers';

const TRIES = Number(process.argv[2] ?? 300);
if (!Number.isInteger(TRIES) || TRIES < 1) throw new Error(`Not a number of tries: ${process.argv[2]}`);

const asset = (name: string): string =>
  readFileSync(new URL(`../../assets/anagram/${name}`, import.meta.url), 'utf8');
const lexicon = { words: Words.readAll(asset('words.txt')), vocabulary: new Vocabulary(asset('rivals.txt')) };

function games(level: DuelLevel, name: string, play: (duel: Duel, random: Random) => Duel): Duel[] {
  return Array.from({ length: TRIES }, (_, index) => {
    const seed = `${name} ${index}`;
    return play(new Duel(Duel.deal(seed, level, lexicon), lexicon), Random.stream(seed, 'player'));
  });
}

const mean = (duels: Duel[], of: (duel: Duel) => number): number =>
  duels.reduce((sum, duel) => sum + of(duel), 0) / duels.length;
const share = (duels: Duel[], test: (duel: Duel) => boolean): string =>
  `${(100 * mean(duels, (duel) => Number(test(duel)))).toFixed(1)}%`;
const earns =
  (stars: number) =>
  (duel: Duel): boolean =>
    duel.outcome === 'won' && duel.stars >= stars;

const byLevel = ALL_LEVELS.flatMap((number) => {
  const level = readLevel(asset('levels.json'), number, LevelSchema);
  if (level.kind !== 'duel') return [];
  const fallible = games(level, `${number}`, (duel, random) =>
    playOut(duel, FALLIBLE, random, lexicon.vocabulary),
  );
  return [{ number, level, fallible, mashed: games(level, `${number}`, mash) }];
});

console.table(
  byLevel.map(({ number, level, fallible, mashed }) => ({
    level: number,
    rival: level.rival,
    'its points': mean(fallible, ({ rivalScore }) => rivalScore).toFixed(1),
    'player’s points': mean(fallible, ({ score }) => score).toFixed(1),
    wins: share(fallible, earns(1)),
    'two stars': share(fallible, earns(2)),
    three: share(fallible, earns(3)),
    'random wins': share(mashed, earns(1)),
    'random three': share(mashed, earns(3)),
  })),
);
for (const rival of RIVALS) {
  const duels = byLevel.flatMap(({ level, fallible }) => (level.rival === rival ? fallible : []));
  console.log(`The ${rival} wins ${share(duels, ({ outcome }) => outcome === 'lost')}`);
}
