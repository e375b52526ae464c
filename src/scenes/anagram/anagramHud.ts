import type { Anagram } from '../../logic/anagram/Anagram';
import { BOARD_SHAPE } from '../../objects/anagram/layout';
import type { AnagramWords } from '../../text/anagram/en';
import type { Strings } from '../../text/en';
import type { HudModel } from '../../ui/hud/HudModel';
import type { PlayControls } from '../PlayControls';
import { patter, spelled, wordsShown } from './commentary';

interface HudParts {
  controls: PlayControls<Anagram>;
  text: Strings;
  words: AnagramWords;
  name: string;
  goOn: () => void;
  clear: () => void;
  explain: () => void;
}

export function anagramHud({ controls, text, words, name, goOn, clear, explain }: HudParts): HudModel {
  const { rules } = controls.session;
  const { secondsLeft, submitted, round, rounds, outcome } = rules;
  const awaitsNext = submitted && !outcome;
  return {
    shape: BOARD_SHAPE,
    stats: [
      {
        name: 'round',
        label: words.round,
        value: `${round}/${rounds}`,
        pips: { shape: 'dot', filled: round, of: rounds },
      },
      { name: 'score', label: controls.about.score, value: text.format.number(rules.score) },
      { name: 'name', label: text.name, value: name || text.player, steady: true },
      { name: 'longest', label: words.longestWord, value: rules.longestWord || '–' },
    ],
    rooms: [
      secondsLeft === undefined ? { name: 'moon' } : { name: 'pie', label: text.secondsLeft(secondsLeft) },
      { name: 'patter', caption: patter(rules, words) },
    ],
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
