// The buttons and the text copy that a duel and the daily share.
import type { BankingGame } from '../../../logic/anagram/duel/BankingGame';
import type { DuelMove } from '../../../logic/anagram/duel/moves';
import { BOARD_SHAPE } from '../../../objects/anagram/layout';
import type { AnagramWords } from '../../../text/anagram/en';
import type { HudButton, HudModel, TextCell } from '../../../ui/hud/HudModel';
import type { PlayControls } from '../../PlayControls';
import type { Announcer } from './Announcer';

interface HudParts {
  controls: PlayControls<BankingGame>;
  words: AnagramWords;
  announcer: Announcer;
  hint: HudButton;
  explain: () => void;
}

/** What the wide button and Enter do: bank what is on the shelf, and with the shelf empty, stand on the banked word. */
export function mainMove({ phase, state, banked }: BankingGame): DuelMove {
  if (phase === 'meeting' || phase === 'revealed') return { type: 'next' };
  return { type: banked.word && state.current.answer.length === 0 ? 'done' : 'bank' };
}

function mainButton({ controls, words }: HudParts): HudButton {
  const { rules } = controls.session;
  const { type } = mainMove(rules);
  const button = { main: true, run: () => controls.play(mainMove(rules)) };
  if (rules.phase === 'meeting') return { ...button, label: words.duel.begin, icon: 'play' };
  if (type === 'next') return { ...button, label: words.nextRound, icon: 'next' };
  if (type === 'done') return { ...button, label: words.done, icon: 'flag' };
  return {
    ...button,
    label: words.duel.bank,
    icon: 'check',
    disabled: rules.state.current.answer.length === 0,
  };
}

function textCopy({ controls, words, announcer }: HudParts): TextCell[][] {
  const { rules } = controls.session;
  const pick = (tile: number) => (): void => controls.play({ type: 'pick', tile });
  if (rules.phase === 'picking')
    return [
      Array.from(rules.board[0] ?? '', (label, place) => ({ label, run: pick(place) })),
      [{ label: words.letters(announcer.spell(rules.board[1])) }],
    ];
  if (rules.phase !== 'playing') return [[{ label: announcer.spoken }]];
  return [
    rules.tiles.map(({ id, letter, used }) => ({
      label: used ? words.used(announcer.spell(letter)) : announcer.spell(letter),
      run: pick(id),
    })),
    [
      {
        label: words.answer(announcer.spell(rules.board[1])),
        run: () => controls.play({ type: 'takeBack' }),
      },
    ],
    [...new Set([announcer.rule, announcer.plaque[0]])].map((label) => ({ label })),
  ];
}

export function bankingHud(parts: HudParts): Omit<HudModel, 'stats' | 'rooms'> {
  const { controls, words, hint, explain } = parts;
  const { rules } = controls.session;
  const disabled = !rules.clockRuns;
  return {
    shape: BOARD_SHAPE,
    buttons: [
      // The first button is a gamepad's X.
      rules.result
        ? { label: words.meanings.title, icon: 'help', run: explain }
        : { label: words.shuffle, icon: 'shuffle', disabled, run: () => controls.play({ type: 'shuffle' }) },
      hint,
      mainButton(parts),
      { label: words.clear, icon: 'erase', disabled, run: () => controls.play({ type: 'clear' }) },
    ],
    // The poster and the plaque give the lesson, where it covers no tile.
    prompt: '',
    textCopy: textCopy(parts),
  };
}
