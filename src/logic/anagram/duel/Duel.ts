import type { Outcome } from '../../core/Rules';
import { at } from '../../helpers/at';
import { spell } from '../rounds';
import { BankingGame, type Phase } from './BankingGame';
import type { Lexicon } from './dealRack';
import type { DuelLevel, RoundPlan } from './level';
import type { DuelAnswer, DuelEvent, DuelMove } from './moves';
import { afterPick, dealRound } from './rounds';
import type { BankedResult, DuelState, Round, RoundResult } from './state';

/** Rounds against a rival. Each side scores its best word, and the player wins by ending level or ahead. */
export class Duel extends BankingGame<DuelState> {
  constructor(
    state: DuelState,
    private readonly lexicon: Lexicon,
  ) {
    super(state, lexicon);
  }

  static deal(seed: string, level: DuelLevel, lexicon: Lexicon): DuelState {
    const place = { seed, level, round: 1 };
    return { kind: 'duel', ...place, begun: false, current: dealRound(place, lexicon), results: [] };
  }

  override get phase(): Phase {
    return this.state.begun && this.state.current.offer ? 'picking' : super.phase;
  }

  get plan(): RoundPlan {
    return at(this.state.level.rounds, this.state.round - 1);
  }

  /** The length of the word that the rival has laid face down. Undefined while it thinks. */
  get rivalLetters(): number | undefined {
    const { countdown, rivalAt, rivalWord } = this.state.current;
    return countdown.left <= rivalAt && rivalWord ? rivalWord.length : undefined;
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

  override get board(): string[] {
    const { offer, rack, order } = this.state.current;
    return this.phase === 'picking' ? [offer, spell(rack.letters, order)] : super.board;
  }

  override play(move: DuelMove): DuelAnswer {
    return this.phase === 'picking' ? this.choose(move) : super.play(move);
  }

  override tick(): DuelEvent[] {
    const before = this.rivalLetters;
    const events = super.tick();
    return events.length > 0 || before === this.rivalLetters ? events : [{ type: 'rivalReady' }];
  }

  protected dealRound(): Round {
    return dealRound(this.state, this.lexicon);
  }

  protected resultOf(own: BankedResult): RoundResult {
    return { ...own, rival: this.scored(this.state.current.rivalWord) };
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
}
