import type { Outcome, Rules } from '../../core/Rules';
import { at } from '../../helpers/at';
import { spell } from '../rounds';
import type { Words } from '../Words';
import type { HuntAnswer, HuntEvent, HuntMove, Miss } from './moves';
import { BLANK } from '../letters';
import { breach, type Rack } from './rack';
import { reordered, type RoundState } from './round';

/** This many bonus words earn a letter that is no hint. */
export const BONUSES_PER_GIFT = 3;

/** Finding a rack's words. A level and the timed mode each add their scoring and their end. */
export abstract class Hunt<State extends { hunt: RoundState } = { hunt: RoundState }> implements Rules<
  State,
  HuntMove,
  HuntEvent
> {
  constructor(
    readonly state: State,
    protected readonly words: Words,
  ) {}

  abstract readonly clockRuns: boolean;
  abstract readonly outcome: Outcome | undefined;
  abstract readonly score: number;

  get round(): RoundState {
    return this.state.hunt;
  }

  get rack(): Rack {
    return this.round.rack;
  }

  get missing(): string[] {
    return this.rack.words.filter((word) => !this.round.found.includes(word));
  }

  /** The first found word that uses every tile, even if it is a bonus. */
  get longestFound(): string | undefined {
    const { found, bonus, order } = this.round;
    return [...found, ...bonus].find((word) => word.length === order.length);
  }

  /** The longest word that was asked for: the player's own, if there is one. */
  get bestWord(): string {
    const { found, order } = this.round;
    return (
      found.findLast((word) => word.length === order.length) ??
      at(this.rack.words, this.rack.words.length - 1)
    );
  }

  get answer(): string {
    const { answer, named } = this.round;
    return spell(this.rack.letters, answer).replace(BLANK, named ?? BLANK);
  }

  get board(): string[] {
    return [spell(this.rack.letters, this.round.order), this.answer];
  }

  /** The longest of the missing words that show the fewest letters. A word's last letter is never given. */
  get wordToHint(): string | undefined {
    return this.missing
      .filter((word) => this.lettersShown(word) < word.length - 1)
      .sort(
        (one, other) => this.lettersShown(one) - this.lettersShown(other) || other.length - one.length,
      )[0];
  }

  /** Of a missing word, from its start. */
  lettersShown(word: string): number {
    return this.round.hints.filter((hinted) => hinted === word).length;
  }

  play(move: HuntMove): HuntAnswer {
    const { round } = this;
    if (this.outcome) return { refused: 'over' };
    if (round.isClosed) return { refused: 'closed' };
    switch (move.type) {
      case 'pick':
        return this.pick(this.freeTiles.find((tile) => tile === move.tile));
      case 'letter':
        return this.type(move.letter.toUpperCase());
      case 'name':
        return this.name(move.letter);
      case 'takeBack':
        return this.shorten(round.answer.length - 1, 'takenBack');
      case 'clear':
        return this.shorten(0, 'cleared');
      case 'shuffle':
        round.order = reordered(round, this.words);
        return [{ type: 'shuffled' }];
      case 'submit':
        return this.submit();
      case 'hint':
        return this.showLetter('hinted') ?? { refused: 'noHint' };
      case 'finish':
        return this.close();
      case 'next':
        return { refused: 'open' };
    }
  }

  protected close(): HuntEvent[] {
    Object.assign(this.round, { isClosed: true, answer: [], named: null });
    return [{ type: 'closed' }];
  }

  private get freeTiles(): number[] {
    return this.round.order.filter((tile) => !this.round.answer.includes(tile));
  }

  private pick(tile: number | undefined): HuntAnswer {
    if (tile === undefined) return { refused: 'noSuchTile' };
    this.round.answer.push(tile);
    return [{ type: 'picked' }];
  }

  private type(letter: string): HuntAnswer {
    if (!/^[A-Z]$/.test(letter)) return { refused: 'noSuchTile' };
    const [own, blank] = [letter, BLANK].map((face) =>
      this.freeTiles.find((tile) => this.rack.letters[tile] === face),
    );
    if (own === undefined && blank !== undefined) this.round.named = letter;
    return this.pick(own ?? blank);
  }

  private name(letter: string): HuntAnswer {
    if (!this.answer.includes(BLANK) || !/^[A-Z]$/.test(letter)) return { refused: 'noBlank' };
    this.round.named = letter;
    return [{ type: 'named' }];
  }

  private shorten(length: number, type: 'takenBack' | 'cleared'): HuntAnswer {
    const { round } = this;
    if (round.answer.length === 0) return { refused: 'answerEmpty' };
    round.answer.length = length;
    if (!spell(this.rack.letters, round.answer).includes(BLANK)) round.named = null;
    return [{ type }];
  }

  private faultOf(word: string): Miss | undefined {
    const { found, bonus, rack } = this.round;
    if ([...found, ...bonus].includes(word)) return 'repeated';
    return breach(rack, word) ?? (rack.words.includes(word) || this.words.has(word) ? undefined : 'invalid');
  }

  private submit(): HuntAnswer {
    const { round, answer: word, score } = this;
    if (word === '') return { refused: 'answerEmpty' };
    if (word.includes(BLANK) && breach(this.rack, word) !== 'tooShort') return { refused: 'unnamed' };
    this.shorten(0, 'cleared');
    const why = this.faultOf(word);
    if (why) return [{ type: 'missed', word, why }];

    const type = this.rack.words.includes(word) ? 'found' : 'bonus';
    round[type].push(word);
    const events: HuntEvent[] = [{ type, word, points: this.score - score }];
    if (type === 'bonus' && round.bonus.length % BONUSES_PER_GIFT === 0)
      events.push(...(this.showLetter('gifted') ?? []));
    return this.missing.length === 0 ? [...events, ...this.close()] : events;
  }

  private showLetter(type: 'hinted' | 'gifted'): HuntEvent[] | undefined {
    const word = this.wordToHint;
    if (word === undefined) return undefined;
    this.round.hints.push(word);
    return [{ type, word }];
  }
}
