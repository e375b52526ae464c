import type { Hunt } from '../../../logic/anagram/hunt/Hunt';
import type { HuntMove } from '../../../logic/anagram/hunt/moves';
import { isGolden, specialOf } from '../../../logic/anagram/letters';
import type { AnagramWords } from '../../../text/anagram/en';
import type { TextCell } from '../../../ui/hud/HudModel';
import { spelled } from '../commentary';

/** The wheel, the answer, and a row for each length of word. */
export function huntTextCopy(
  hunt: Hunt,
  words: AnagramWords,
  play: (move: HuntMove) => void,
  explain: (word: string) => void,
): TextCell[][] {
  const { rack, round } = hunt;
  const tileCell = (tile: number): TextCell => {
    const letter = rack.letters.charAt(tile);
    const special = specialOf(rack, letter);
    const name = special ? `${letter}, ${words.hunt.specials[special]}` : letter;
    return {
      label: round.answer.includes(tile) ? words.used(name) : name,
      run: () => play({ type: 'pick', tile }),
    };
  };
  const wordCell = (word: string): TextCell => {
    const isFound = round.found.includes(word);
    if (isFound || round.isClosed)
      return { label: isFound ? word : words.hunt.missed(word), run: () => explain(word) };
    const start = spelled(word.slice(0, hunt.lettersShown(word)));
    const blank = start ? words.hunt.hinted(word.length, start) : words.hunt.open(word.length);
    const gold = word.indexOf(rack.golden ?? '') + 1;
    return { label: isGolden(rack, word) ? `${blank} (${words.hunt.goldAt(gold)})` : blank };
  };
  const lengths = [...new Set(rack.words.map(({ length }) => length))];
  return [
    round.order.map(tileCell),
    [{ label: words.answer(spelled(hunt.answer)), run: () => play({ type: 'takeBack' }) }],
    ...lengths.map((length) => rack.words.filter((word) => word.length === length).map(wordCell)),
  ];
}
