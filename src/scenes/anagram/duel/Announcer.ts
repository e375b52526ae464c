import type { BankingGame } from '../../../logic/anagram/duel/BankingGame';
import { BLANK } from '../../../logic/anagram/letters';
import { tones, type Tone } from '../../../palette';
import type { AnagramWords } from '../../../text/anagram/en';
import { spelled } from '../commentary';

/** What the stage says at the table, in a duel and in the daily. */
export abstract class Announcer<Game extends BankingGame = BankingGame> {
  constructor(
    protected readonly game: Game,
    protected readonly words: AnagramWords,
  ) {}

  /** This round's task. */
  abstract readonly rule: string;
  /** The bill before the first round, or after this one, for a screen reader. */
  protected abstract readonly spokenBill: string;

  get plaque(): [words: string, tone: Tone] {
    const { banked, hasBest } = this.game;
    const { duel } = this.words;
    if (!banked.word) return [this.rule, tones.yellow];
    return [hasBest ? duel.unbeatable(banked.word) : duel.banked(banked.word, banked.points), tones.mint];
  }

  /** The screen as it stands, for a screen reader. */
  get spoken(): string {
    const { words } = this;
    const { phase, board, state } = this.game;
    if (phase === 'meeting' || phase === 'revealed') return this.spokenBill;
    const rack = phase === 'picking' ? ` ${words.answer(spelled(board[1]))}` : '';
    return `${words.round} ${state.round}. ${this.rule}. ${words.letters(this.spell(board[0]))}${rack}`;
  }

  spell(letters: string | undefined): string {
    return spelled(letters).replace(BLANK, this.words.duel.blank);
  }
}
