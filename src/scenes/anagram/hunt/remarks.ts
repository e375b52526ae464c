// What the Rabbit says in a hunt.
import { BONUSES_PER_GIFT, type Hunt } from '../../../logic/anagram/hunt/Hunt';
import type { HuntEvent } from '../../../logic/anagram/hunt/moves';
import { isGolden, SHORTEST_WORD } from '../../../logic/anagram/letters';
import { at } from '../../../logic/helpers/at';
import type { HuntWords } from '../../../text/anagram/hunt/en';

/** It takes the words, because the language can change while it shows. */
export type Remark = (words: HuntWords) => string;

/** Undefined for an event that leaves the last remark standing. */
export function remarkOn(event: HuntEvent, hunt: Hunt): Remark | undefined {
  if (!('word' in event)) return undefined;
  const { rack, round } = hunt;
  const { word } = event;
  switch (event.type) {
    case 'found':
      if (word.length === rack.letters.length && !rack.shortest) return ({ longest }) => longest;
      return ({ golden, praise }) =>
        isGolden(rack, word) ? golden : at(praise, Math.min(word.length - SHORTEST_WORD, praise.length - 1));
    case 'bonus': {
      const more = BONUSES_PER_GIFT - (round.bonus.length % BONUSES_PER_GIFT);
      return ({ bonusWord }) => bonusWord(more);
    }
    case 'gifted':
      return ({ gift }) => gift;
    case 'hinted': {
      const start = word.slice(0, hunt.lettersShown(word));
      return ({ hinted }) => hinted(word.length, start);
    }
    case 'missed':
      return (words) =>
        ({
          tooShort: words.tooShort(rack.shortest ?? SHORTEST_WORD),
          lacksLetter: words.lacksLetter(rack.required ?? ''),
          repeated: words.repeated(word),
          invalid: words.invalid,
        })[event.why];
  }
}
