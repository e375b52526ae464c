import { Countdown } from '../../core/Countdown';
import type { Outcome, Rules } from '../../core/Rules';
import { at } from '../../helpers/at';
import type { Tile } from '../moves';
import { spell } from '../rounds';
import type { Lexicon } from './dealRack';
import { answerOf, chargeMiss, judge } from './judge';
import type { DuelLevel, RoundPlan } from './level';
import type { DuelAnswer, DuelEvent, DuelMove, Fault } from './moves';
import { pointsOf } from './rack';
import { afterPick, dealRound } from './rounds';
import { pick, shuffle, takeBack, tilesOf, typeLetter } from './tiles';
import type { DuelState, Played, RoundResult } from './state';

type Phase = 'meeting' | 'picking' | 'playing' | 'revealed';

const LETTERS_PER_HINT = 2;

/** Rounds against a rival. Each side scores its best word, and the player wins by ending level or ahead. */
export class Duel implements Rules<DuelState, DuelMove, DuelEvent> {
  constructor(
    readonly state: DuelState,
    private readonly lexicon: Lexicon,
  ) {}

  static deal(seed: string, level: DuelLevel, lexicon: Lexicon): DuelState {
    const place = { seed, level, round: 1 };
    return { kind: 'duel', ...place, begun: false, current: dealRound(place, lexicon), results: [] };
  }

  get phase(): Phase {
    if (!this.state.begun) return 'meeting';
    return this.result ? 'revealed' : this.state.current.offer ? 'picking' : 'playing';
  }

  get plan(): RoundPlan {
    return at(this.state.level.rounds, this.state.round - 1);
  }

  /** Undefined until this round has ended. */
  get result(): RoundResult | undefined {
    return this.state.results[this.state.round - 1];
  }

  /** In their order on the table. One that is in the answer keeps its place here. */
  get tiles(): Tile[] {
    return tilesOf(this.state.current);
  }

  get banked(): Played {
    return this.scored(this.state.current.banked);
  }

  /** The length of the word that the rival has laid face down. Undefined while it thinks. */
  get rivalLetters(): number | undefined {
    const { countdown, rivalAt, rivalWord } = this.state.current;
    return countdown.left <= rivalAt && rivalWord ? rivalWord.length : undefined;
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

  get rivalScore(): number {
    return this.state.results.reduce((sum, { rival }) => sum + rival.points, 0);
  }

  get outcome(): Outcome | undefined {
    if (this.state.results.length < this.state.level.rounds.length) return undefined;
    return this.score >= this.rivalScore ? 'won' : 'lost';
  }

  /** Counts each round to come as if every tile were used. */
  get stars(): number {
    const { level, results } = this.state;
    const most = level.rounds
      .slice(results.length)
      .reduce((sum, { tiles, twists }) => sum + tiles * (twists.includes('golden') ? 2 : 1), this.score);
    return most >= level.marks.three ? 3 : most >= level.marks.two ? 2 : 1;
  }

  get board(): string[] {
    const { current, begun } = this.state;
    if (!begun) return ['', ''];
    const letters = spell(current.rack.letters, current.order);
    return current.offer ? [current.offer, letters] : [letters, answerOf(current)];
  }

  play(move: DuelMove): DuelAnswer {
    if (this.outcome) return { refused: 'over' };
    if (this.phase === 'picking') return this.choose(move);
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
        return shuffle(current, this.lexicon.words);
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
    const { countdown, rivalLetters: before } = this;
    countdown.spend();
    if (countdown.expired) return this.reveal();
    return before === this.rivalLetters ? [] : [{ type: 'rivalReady' }];
  }

  private scored(word: string): Played {
    return { word, points: pointsOf(word, this.state.current.rack) };
  }

  private choose(move: DuelMove): DuelAnswer {
    if (move.type !== 'pick' && move.type !== 'letter') return { refused: 'notNow' };
    const player = Array.from(this.state.current.offer).find((letter, place) =>
      move.type === 'pick' ? place === move.tile : letter === move.letter.toUpperCase(),
    );
    if (!player) return { refused: 'noSuchTile' };
    this.state.current = afterPick(player, this.state, this.lexicon);
    return [{ type: 'chosen', player, rival: this.state.current.rack.letters.slice(-1) }];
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
    const verdict = judge(this.state.current, this.lexicon);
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
    const { rivalWord, best } = this.state.current;
    this.state.results.push({ player: this.banked, rival: this.scored(rivalWord), best: this.scored(best) });
    return [{ type: 'revealed' }];
  }

  private nextRound(): DuelEvent[] {
    const { state } = this;
    if (state.begun) {
      state.round++;
      state.current = dealRound(state, this.lexicon);
    }
    state.begun = true;
    return [{ type: 'dealt' }];
  }
}
