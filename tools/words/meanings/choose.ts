// Which one of WordNet's senses a player is told.
import type { Meaning } from '../../../src/logic/anagram/meanings';
import { neverInMeanings } from '../lists';
import { PARTS, type Part, type Sense, type WordNet } from './WordNet';

/** An ending, and what its base form may have in its place. `$1` undoes a doubled consonant. */
const ENDINGS: Record<Part, [RegExp, ...string[]][]> = {
  n: [
    [/(?<!s)s$/, ''],
    [/(?<=[sxzo]|[cs]h)es$/, ''],
    [/ies$/, 'y'],
    [/men$/, 'man'],
  ],
  v: [
    [/(?<!s)s$/, ''],
    [/(?<=[sxzo]|[cs]h)es$/, ''],
    [/ie[sd]$/, 'y'],
    [/(ed|ing)$/, 'e', ''],
    [/(.)\1(ed|ing)$/, '$1'],
  ],
  a: [
    [/(er|est)$/, 'e', ''],
    [/i(er|est)$/, 'y'],
    [/(.)\1(er|est)$/, '$1'],
  ],
  r: [],
};
/** A word's own entry beats that of its base form unless the base is used this many times as much. */
const OWN_ENTRY_WEIGHT = 12;
/** Alone on a tile, a word such as DUCK or RAKE is read as a noun. */
const NOUN_WEIGHT = 2.5;
/** Beyond this a gloss loses its asides and later clauses, so that it fits the showbill. */
const BRIEF = 70;
const RUDE_USAGES = ['disparagement', 'ethnic_slur', 'obscenity'];
const RUDE_LABEL =
  /\([^)]*(vulgar|offensive|derogatory|disparaging|slur)|(offensive|disparaging|derogatory|uncomplimentary|obscene) (term|name|word)/;
const RUDE_WORDING =
  /\b(vulgar (term|slang)|street names?|sexual(ly)?|intercourse|prostitut\w+|genital\w*|retard(ed|ation)|homosexual\w*)\b/i;
const blocked = neverInMeanings();

export const isRude = (text: string): boolean =>
  RUDE_WORDING.test(text) || (text.toUpperCase().match(/[A-Z]+/g) ?? []).some((word) => blocked.has(word));

function brief(gloss: string): string {
  let text = gloss
    .replace(/"(.*?)"/g, '‘$1’')
    .replace(/`([^']*)'/g, '‘$1’')
    .replaceAll("'", '’')
    .replaceAll('--', ' – ');
  if (text.length > BRIEF) text = text.replace(/ *\([^()]*\)/g, '');
  const clauses = text.split(/ *; */).filter(Boolean);
  while (clauses.length > 1 && clauses.join('; ').length > BRIEF) clauses.pop();
  return clauses
    .join('; ')
    .replace(/^[ ,:]+|[ ,:]+$/g, '')
    .replace(/ +/g, ' ');
}

const isFit = ({ gloss, isName, usages }: Sense): boolean =>
  !isName &&
  !usages.some((usage) => RUDE_USAGES.includes(usage)) &&
  !RUDE_LABEL.test(gloss) &&
  !isRude(brief(gloss));

function basesOf(wordNet: WordNet, part: Part, word: string): string[] {
  const irregular = wordNet.irregularBases(part, word);
  if (irregular) return irregular.filter((base) => /^[a-z]+$/.test(base));
  const regular = ENDINGS[part].flatMap(([ending, ...swaps]) =>
    ending.test(word) ? swaps.map((swap) => word.replace(ending, swap)) : [],
  );
  // Only the likeliest: STARED is from STARE, and not from STAR.
  return regular.filter((base) => base.length > 1 && wordNet.senses(part, base).length > 0).slice(0, 1);
}

/** The first fit sense, in the part of speech and of the base form that are used the most. */
export function chooseMeaning(wordNet: WordNet, word: string): Meaning | undefined {
  const candidates = PARTS.flatMap((part) =>
    [word, ...basesOf(wordNet, part, word)].flatMap((base) => {
      const senses = wordNet.senses(part, base).filter(isFit);
      // Where the sample texts have neither, the entry with more senses is the better known.
      const uses = (wordNet.uses(part, base) + 0.5 + senses.length / 100) * (part === 'n' ? NOUN_WEIGHT : 1);
      const isComparison = part === 'a' && base !== word && word.endsWith('er');
      const isAttested = base === word && wordNet.uses(part, base) > 0;
      const weight = isAttested
        ? uses * OWN_ENTRY_WEIGHT
        : base === word
          ? uses * 1.5
          : isComparison
            ? uses / 4
            : uses;
      const sense = senses.slice(0, 2).find(({ isJargon }) => !isJargon) ?? senses[0];
      return sense ? [{ meaning: { base, part, text: brief(sense.gloss) }, weight }] : [];
    }),
  );
  return candidates.sort((one, other) => other.weight - one.weight)[0]?.meaning;
}
