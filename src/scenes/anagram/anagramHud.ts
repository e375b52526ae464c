import type { Anagram } from '../../logic/anagram/Anagram';
import { BOARD_SHAPE } from '../../objects/anagram/layout';
import type { AnagramWords } from '../../text/anagram/en';
import type { Strings } from '../../text/en';
import type { HudModel } from '../../ui/hud/HudModel';
import type { PlayControls } from '../PlayControls';
import { patter, spelled, wordsShown } from './commentary';

interface PlacardParts {
  controls: Pick<PlayControls, 'about'>;
  text: Strings;
  words: AnagramWords;
  name: string;
}

interface HudParts extends PlacardParts {
  controls: PlayControls<Anagram>;
  goOn: () => void;
  clear: () => void;
  explain: () => void;
}

/** The figures and the scenery round the table, which the daily has too. */
export function placard(
  {
    round,
    rounds,
    score,
    secondsLeft,
    longestWord,
  }: Pick<Anagram, 'round' | 'rounds' | 'score' | 'secondsLeft' | 'longestWord'>,
  caption: string,
  { controls, text, words, name }: PlacardParts,
): Pick<HudModel, 'stats' | 'rooms'> {
  return {
    stats: [
      {
        name: 'round',
        label: words.round,
        value: `${round}/${rounds}`,
        pips: { shape: 'dot', filled: round, of: rounds },
      },
      { name: 'score', label: controls.about.score, value: text.format.number(score) },
      { name: 'name', label: text.name, value: name || text.player, steady: true },
      { name: 'longest', label: words.longestWord, value: longestWord || '–' },
    ],
    rooms: [
      secondsLeft === undefined ? { name: 'moon' } : { name: 'pie', label: text.secondsLeft(secondsLeft) },
      { name: 'patter', caption },
    ],
  };
}

export function anagramHud(parts: HudParts): HudModel {
  const { controls, words, goOn, clear, explain } = parts;
  const { rules } = controls.session;
  const { submitted, outcome } = rules;
  const awaitsNext = submitted && !outcome;
  return {
    shape: BOARD_SHAPE,
    ...placard(rules, patter(rules, words), parts),
    buttons: [
      // The first button is a gamepad's X.
      submitted
        ? {
            label: words.meanings.title,
            icon: 'help',
            disabled: wordsShown(rules).length === 0,
            run: explain,
          }
        : { label: words.shuffle, icon: 'shuffle', run: () => controls.play({ type: 'shuffle' }) },
      {
        label: awaitsNext ? words.nextRound : words.done,
        icon: awaitsNext ? 'next' : 'check',
        main: true,
        run: goOn,
      },
      { label: words.clear, icon: 'erase', disabled: submitted, run: clear },
    ],
    // The plaque gives the first-time prompt, where it covers no tile.
    prompt: '',
    textCopy: [
      rules.rack.map(({ id, letter, used }) => ({
        label: used ? words.used(letter) : letter,
        run: () => controls.play({ type: 'pick', tile: id }),
      })),
      [{ label: words.answer(spelled(rules.board[1])), run: () => controls.play({ type: 'takeBack' }) }],
    ],
  };
}
