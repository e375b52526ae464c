import { ownList } from './lists';
import { readRecent, readUsage } from './subtitles';

/** Up to this level SCOWL's words are known well enough that a capital seldom means a name. */
const COMMON_LEVEL = 35;
/** The lower SCOWL ranks a word, the more uses it needs. Beyond these levels most counts are of misspellings. */
const USES_NEEDED = [
  { level: COMMON_LEVEL, uses: 1 },
  { level: 40, uses: 3 },
  { level: 50, uses: 8 },
  { level: 60, uses: 15 },
];

/** The words that people use, offensive or not, from SCOWL's words and their levels. */
export function familiarWords(levels: ReadonlyMap<string, number>): Set<string> {
  const [usage, recent] = [readUsage(), readRecent()];
  const everyday = ownList('everyday');
  const unheard = everyday.filter((word) => !usage.has(word) && !recent.has(word));
  if (unheard.length > 0) throw new Error(`In everyday.txt, but in no subtitles: ${unheard.join(' ')}`);

  // Round 5 reveals its word, so that one cannot be called rare.
  const familiar = new Set(['A', 'I', ...everyday, ...ownList('frozen/finale')]);
  for (const [word, level] of levels) {
    const used = usage.get(word);
    if (!used || (used.capitalised && level > COMMON_LEVEL)) continue;
    if (USES_NEEDED.some((need) => level <= need.level && used.count >= need.uses)) familiar.add(word);
  }
  for (const word of ownList('unfamiliar')) familiar.delete(word);
  return familiar;
}
