import { at } from '../helpers/at';
import { Countdown } from '../core/Countdown';
import { oneOf } from '../core/parameters';
import { Random } from '../core/Random';
import type { Deal } from '../core/Deal';
import type { Outcome, Rules } from '../core/Rules';
import type { AnagramAnswer, AnagramEvent, AnagramMove, RoundResult, Tile } from './moves';
import { anagramProblem } from './problems';
import { dealRound, rearranged, spell } from './rounds';
import { RACK_SIZE, ROUNDS, type AnagramState, type RoundScore, type Verdict } from './state';
import type { Words } from './Words';

function nineLetters(value: string | undefined): string | undefined {
  if (value === undefined) return undefined;
  const letters = value.replace(/[ \p{P}]/gu, '');
  if (!/^[a-z]{9}$/i.test(letters)) throw anagramProblem('badLetters', { value });
  return letters.toUpperCase();
}

export class Anagram implements Rules<AnagramState, AnagramMove, AnagramEvent> {
  constructor(
    readonly state: AnagramState,
    private readonly words: Words,
  ) {}

  /** The parameter `letters` deals a single round; `rack` gives the first of five. */
  static deal({ mode, seed, parameters }: Deal, words: Words): AnagramState {
    const timed = oneOf('mode', mode, ['classic', 'relaxed']) === 'classic';
    const single = nineLetters(parameters.letters);
    const first = nineLetters(parameters.rack);
    const current = dealRound({ seed, round: 1, timed, letters: single ?? first }, words);
    return { seed, rounds: single ? 1 : ROUNDS, round: 1, current, scores: [], longestWord: '' };
  }

  /** Counted from 1. */
  get round(): number {
    return this.state.round;
  }

  get rounds(): number {
    return this.state.rounds;
  }

  /** Whether this is the round in which only nine-letter words score. */
  get isFinale(): boolean {
    return this.state.current.word !== null;
  }

  /** All nine tiles in rack order. One that is in the answer keeps its place here. */
  get rack(): Tile[] {
    return this.state.current.rack.map((id) => this.tile(id));
  }

  get answer(): Tile[] {
    return this.state.current.answer.map((id) => this.tile(id));
  }

  get countdown(): Countdown | undefined {
    const { countdown } = this.state.current;
    return countdown ? new Countdown(countdown) : undefined;
  }

  get secondsLeft(): number | undefined {
    return this.countdown?.secondsLeft;
  }

  get submitted(): boolean {
    return this.state.scores.length === this.round;
  }

  get clockRuns(): boolean {
    return this.state.current.countdown !== null && !this.submitted;
  }

  get outcome(): Outcome | undefined {
    return this.state.scores.length === this.rounds ? 'won' : undefined;
  }

  get scores(): readonly RoundScore[] {
    return this.state.scores;
  }

  get score(): number {
    return this.scores.reduce((sum, { points }) => sum + points, 0);
  }

  /** The first of the longest words that scored; empty until one has. */
  get longestWord(): string {
    return this.state.longestWord;
  }

  /** Against the clock it is undefined until the answer is submitted, or players could fish for words. */
  get verdict(): Verdict | undefined {
    return this.scores[this.round - 1]?.verdict ?? (this.clockRuns ? undefined : this.judge());
  }

  /** Undefined until this round is submitted. It searches the dictionary, so read it once a redraw. */
  get result(): RoundResult | undefined {
    const score = this.scores[this.round - 1];
    return score && this.resultOf(score);
  }

  get board(): string[] {
    const { letters, rack } = this.state.current;
    return [spell(letters, rack), this.answerText];
  }

  play(move: AnagramMove): AnagramAnswer {
    if (this.outcome) return { refused: 'over' };
    if (move.type === 'next') return this.submitted ? this.nextRound() : { refused: 'notSubmitted' };
    if (this.submitted) return { refused: 'submitted' };
    switch (move.type) {
      case 'pick':
        return this.pick(({ id }) => id === move.tile);
      case 'letter':
        return this.pick(({ letter }) => letter === move.letter.toUpperCase());
      case 'takeBack':
        return this.takeBack();
      case 'shuffle':
        return this.shuffle();
      case 'submit':
        return this.submit();
    }
  }

  tick(): AnagramEvent[] {
    const { countdown } = this;
    if (!countdown || this.submitted) return [];
    countdown.spend();
    return countdown.expired ? this.submit() : [];
  }

  private get answerText(): string {
    return spell(this.state.current.letters, this.state.current.answer);
  }

  private tile(id: number): Tile {
    const { letters, answer } = this.state.current;
    return { id, letter: at(letters, id), used: answer.includes(id) };
  }

  private pick(isWanted: (tile: Tile) => boolean): AnagramAnswer {
    const wanted = this.rack.filter(isWanted);
    const tile = wanted.find(({ used }) => !used);
    if (!tile) return { refused: wanted.length > 0 ? 'tileUsed' : 'noSuchTile' };
    this.state.current.answer.push(tile.id);
    return [{ type: 'picked', tile: tile.id }];
  }

  private takeBack(): AnagramAnswer {
    const tile = this.state.current.answer.pop();
    return tile === undefined ? { refused: 'answerEmpty' } : [{ type: 'takenBack', tile }];
  }

  private shuffle(): AnagramEvent[] {
    const { current } = this.state;
    current.rack = rearranged(current, new Random(current.shuffles), this.words);
    return [{ type: 'shuffled' }];
  }

  private judge(): Verdict {
    const word = this.answerText;
    if (word === '') return 'empty';
    if (!this.words.has(word)) return 'invalid';
    return this.isFinale && word.length < RACK_SIZE ? 'tooShort' : 'valid';
  }

  private submit(): AnagramEvent[] {
    const { state } = this;
    const verdict = this.judge();
    const points = verdict === 'valid' ? this.answerText.length : 0;
    const score = { verdict, points, best: this.words.bestScore(state.current.letters) };
    state.scores.push(score);
    if (points > state.longestWord.length) state.longestWord = this.answerText;
    return [{ type: 'submitted', result: this.resultOf(score) }];
  }

  private resultOf(score: RoundScore): RoundResult {
    const { letters, word } = this.state.current;
    return { ...score, bestWords: this.words.longestFamiliar(letters), word };
  }

  private nextRound(): AnagramEvent[] {
    const { state } = this;
    const timed = state.current.countdown !== null;
    state.round++;
    state.current = dealRound({ seed: state.seed, round: state.round, timed }, this.words);
    return [{ type: 'dealt' }];
  }
}
