import type { Duel } from '../../../logic/anagram/duel/Duel';
import type { DuelLevel } from '../../../logic/anagram/duel/level';
import type { DuelMove } from '../../../logic/anagram/duel/moves';
import { BOARD_SHAPE } from '../../../objects/anagram/layout';
import type { AnagramWords } from '../../../text/anagram/en';
import type { Strings } from '../../../text/en';
import type { HudButton, HudModel, Mark, TextCell } from '../../../ui/hud/HudModel';
import type { PlayControls } from '../../PlayControls';
import type { Announcer } from './Announcer';

interface HudParts {
  controls: PlayControls<Duel>;
  text: Strings;
  words: AnagramWords;
  announcer: Announcer;
  hint: HudButton;
  explain: () => void;
}

/** What the wide button and Enter do: bank what is on the shelf, and with the shelf empty, stand on the banked word. */
export function mainMove({ phase, state, banked }: Duel): DuelMove {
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
      Array.from(rules.state.current.offer, (label, place) => ({ label, run: pick(place) })),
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

export function duelHud(parts: HudParts): HudModel {
  const { controls, text, words, announcer, hint, explain } = parts;
  const { rules } = controls.session;
  const { round, level } = rules.state;
  const { scores, rival } = announcer;
  const disabled = !rules.clockRuns;
  const pips = { shape: 'dot', filled: round, of: level.rounds.length } as const;
  return {
    shape: BOARD_SHAPE,
    stats: [
      { name: 'you', label: words.duel.you, value: text.format.number(scores.player) },
      { name: 'round', label: words.round, value: `${round}/${pips.of}`, pips },
      { name: 'them', label: rival.name, value: text.format.number(scores.rival) },
      { name: 'hand', label: words.duel.rivalsWord, value: announcer.hand },
    ],
    rooms: [
      { name: 'pie', label: text.secondsLeft(rules.secondsLeft) },
      { name: 'rival' },
      { name: 'banter', caption: announcer.speech },
    ],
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

export function duelMarks({ marks }: DuelLevel, text: Strings, words: AnagramWords): Mark[] {
  return [marks.three, marks.two].map((score, index) => {
    const short = text.format.number(score);
    const worded = index === 0 ? text.points(score) : short;
    return { stars: 3 - index, short, worded, label: words.duel.mark(score) };
  });
}
