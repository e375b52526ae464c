import { Countdown } from '../../core/Countdown';
import type { Outcome, Rules } from '../../core/Rules';
import type { Tile } from '../moves';
import { spell } from '../rounds';
import { answerOf, chargeMiss, judge, type Judges } from './judge';
import type { DuelAnswer, DuelEvent, DuelMove, Fault } from './moves';
import { pointsOf } from './rack';
import type { BankedResult, BankingRound, Played } from './state';
import { pick, shuffle, takeBack, tilesOf, typeLetter } from './tiles';

export type Phase = 'meeting' | 'picking' | 'playing' | 'revealed';

interface BankingState {
  begun: boolean;
  round: number;
  current: BankingRound;
  results: BankedResult[];
}

const LETTERS_PER_HINT = 2;

/** Timed rounds in which a word is banked and then bettered. A duel and the daily each add their racks and their end. */
export abstract class BankingGame<State extends BankingState = BankingState> implements Rules<
  State,
  DuelMove,
  DuelEvent
> {
  constructor(
    readonly state: State,
    private readonly judges: Judges,
  ) {}

  abstract readonly outcome: Outcome | undefined;
  abstract readonly stars: number;

  get phase(): Phase {
    if (!this.state.begun) return 'meeting';
    return this.result ? 'revealed' : 'playing';
  }

  /** Undefined until this round has ended. */
  get result(): State['results'][number] | undefined {
    return this.state.results[this.state.round - 1];
  }

  /** In their order on the table. One that is in the answer keeps its place here. */
  get tiles(): Tile[] {
    return tilesOf(this.state.current);
  }

  get banked(): Played {
    return this.scored(this.state.current.banked);
  }

  /** The best word's start, with `_` for each letter that no hint has shown. Empty before a hint. */
  get hint(): string {
    const { best, hinted } = this.state.current;
    return hinted > 0 && !this.hasBest ? best.slice(0, hinted).padEnd(best.length, '_') : '';
  }

  /** Whether the banked word is as good as any common word. */
  get hasBest(): boolean {
    return this.banked.points >= this.scored(this.state.current.best).points;
  }

  /** The last letters are always left to the player. */
  get canHint(): boolean {
    const { best, hinted } = this.state.current;
    return this.clockRuns && !this.hasBest && hinted + LETTERS_PER_HINT < best.length - 1;
  }

  get countdown(): Countdown {
    return new Countdown(this.state.current.countdown);
  }

  get secondsLeft(): number {
    return this.countdown.secondsLeft;
  }

  get clockRuns(): boolean {
    return this.phase === 'playing';
  }

  get score(): number {
    return this.state.results.reduce((sum, { player }) => sum + player.points, 0);
  }

  get board(): string[] {
    const { current, begun } = this.state;
    return begun ? [spell(current.rack.letters, current.order), answerOf(current)] : ['', ''];
  }

  play(move: DuelMove): DuelAnswer {
    if (this.outcome) return { refused: 'over' };
    if (this.phase !== 'playing') return move.type === 'next' ? this.nextRound() : { refused: 'notNow' };
    const { current } = this.state;
    switch (move.type) {
      case 'pick':
        return pick(current, move.tile);
      case 'letter':
        return typeLetter(current, move.letter.toUpperCase());
      case 'takeBack':
      case 'clear':
        return takeBack(current, move.type === 'clear' ? 0 : -1);
      case 'shuffle':
        return shuffle(current, this.judges.words);
      case 'bank':
        return current.answer.length > 0 ? this.bank() : { refused: 'answerEmpty' };
      case 'hint':
        return this.giveHint();
      case 'done':
        return this.reveal();
      case 'next':
        return { refused: 'notNow' };
    }
  }

  tick(): DuelEvent[] {
    if (!this.clockRuns) return [];
    const { countdown } = this;
    countdown.spend();
    return countdown.expired ? this.reveal() : [];
  }

  /** The round that the state has come to. */
  protected abstract dealRound(): State['current'];
  protected abstract resultOf(own: BankedResult): State['results'][number];

  protected scored(word: string): Played {
    return { word, points: pointsOf(word, this.state.current.rack) };
  }

  /** Nothing can better a word of every tile, so that ends the round. */
  private bank(): DuelEvent[] {
    const { current } = this.state;
    const fault = this.keepAnswer();
    if (fault) return [{ type: 'rejected', fault: fault === 'notAWord' ? chargeMiss(current) : fault }];
    return current.banked.length === current.order.length
      ? this.reveal()
      : [{ type: 'banked', ...this.banked }];
  }

  /** Either way the shelf is cleared, ready for the next try. */
  private keepAnswer(): Fault | undefined {
    const verdict = judge(this.state.current, this.judges);
    takeBack(this.state.current, 0);
    if ('fault' in verdict) return verdict.fault;
    this.state.current.banked = verdict.word;
    return undefined;
  }

  private giveHint(): DuelAnswer {
    if (!this.canHint) return { refused: 'noMoreHints' };
    this.state.current.hinted += LETTERS_PER_HINT;
    // The hint shows on the shelf, so that has to be free.
    takeBack(this.state.current, 0);
    return [{ type: 'hinted' }];
  }

  /** A better word that is still on the shelf counts. */
  private reveal(): DuelEvent[] {
    this.keepAnswer();
    const { current, results } = this.state;
    results.push(this.resultOf({ player: this.banked, best: this.scored(current.best) }));
    return [{ type: 'revealed' }];
  }

  private nextRound(): DuelEvent[] {
    const { state } = this;
    if (state.begun) {
      state.round++;
      state.current = this.dealRound();
    }
    state.begun = true;
    return [{ type: 'dealt' }];
  }
}
