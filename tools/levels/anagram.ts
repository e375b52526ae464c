// Proposes hunts. Words that no hunt asks for yet are listed apart with their uses, to be read and judged.
// Usage: tsx tools/levels/anagram.ts LETTERS[:REQUIRED[:SHORTEST]]…   (? is the blank)
//        tsx tools/levels/anagram.ts racks
import { allows, byLength, RackFields, type RackRules } from '../../src/logic/anagram/hunt/rack';
import * as v from 'valibot';
import { familiarList, meaningOf } from '../words/meanings/committed';
import { readUsage } from '../words/subtitles';
import { ASKED, RACKS } from './anagram/committed';

/** Uses in the subtitles, for a word that is likely to be common and for a rack's longest. */
const [COMMON_USES, LONGEST_USES] = [100, 200];
const [FEWEST_WORDS, MOST_WORDS] = [10, 22];

const usage = readUsage();
const usesOf = (word: string): number => usage.get(word)?.count ?? 0;
const candidates = familiarList()
  .filter((word) => word.length <= 7 && meaningOf(word))
  .sort(byLength);
const wordsOf = (rack: RackRules): string[] => candidates.filter((word) => allows(rack, word));

function report(name: string, words: string[]): void {
  const toJudge = words.filter((word) => !ASKED.has(word)).map((word) => `${word} ${usesOf(word)}`);
  console.log(
    `${name}\n  asked:    ${words.filter((word) => ASKED.has(word)).join(' ')}\n  to judge: ${toJudge.join(', ')}`,
  );
}

function proposeRacks(): void {
  const taken = new Set(RACKS.flatMap(({ words }) => words));
  for (const letters of candidates) {
    if (letters.length < 7 || letters.endsWith('S') || usesOf(letters) < LONGEST_USES || taken.has(letters))
      continue;
    const words = wordsOf({ letters });
    const { length } = words.filter((word) => ASKED.has(word) || usesOf(word) >= COMMON_USES);
    if (length >= FEWEST_WORDS && length <= MOST_WORDS) report(letters, words);
  }
}

function proposeLevel(request: string): void {
  const [letters, required, shortest] = request.toUpperCase().split(':');
  const rack = { letters, ...(required && { required }), ...(shortest && { shortest: Number(shortest) }) };
  if (v.is(v.omit(RackFields, ['words']), rack)) {
    report(request, wordsOf(rack));
    return;
  }
  console.error(`“${request}” is not LETTERS[:REQUIRED[:SHORTEST]], with 4 to 7 letters and at most one ?`);
  process.exitCode = 1;
}

const requests = process.argv.slice(2);
if (requests[0] === 'racks') proposeRacks();
else for (const request of requests.length > 0 ? requests : ['']) proposeLevel(request);
