import type { AnyAnagram } from '../../../logic/anagram/definition';
import { Duel } from '../../../logic/anagram/duel/Duel';
import { Hunt } from '../../../logic/anagram/hunt/Hunt';
import type { Meaning } from '../../../logic/anagram/meanings';
import type { RackReview, ReviewedWord } from '../../../logic/anagram/review/RackReview';
import { TICKS_PER_SECOND } from '../../../logic/core/Countdown';
import { at } from '../../../logic/helpers/at';
import type { AnagramWords } from '../../../text/anagram/en';
import type { ReviewWords } from '../../../text/anagram/review/en';
import type { Strings } from '../../../text/en';
import type { RackRow } from '../../../ui/anagram/review/RackList';
import type { Grade, Note, Verdict } from '../../../ui/review/Report';

/** The least share of the best possible for each title after the first. */
const TITLE_SHARES = [0.3, 0.55, 0.8, 1];

const shareOf = (scored: number, possible: number): number => (possible > 0 ? scored / possible : 0);

/** Good if no familiar word is better, and bad under half of that. */
export function gradeOf({ scored, familiar }: RackReview): Grade {
  return scored >= familiar ? 'good' : scored * 2 < familiar ? 'bad' : 'plain';
}

/** What the Review says of a game, in the present language. */
export class ReviewText {
  constructor(
    private readonly game: AnyAnagram,
    readonly own: ReviewWords,
    private readonly words: AnagramWords,
    private readonly text: Strings,
  ) {}

  verdict(racks: readonly RackReview[]): Verdict {
    const { own, game } = this;
    const total = (of: (rack: RackReview) => number): number =>
      racks.reduce((sum, rack) => sum + of(rack), 0);
    const [scored, possible] = [total((rack) => rack.scored), total((rack) => rack.possible)];
    const familiar = total((rack) => Math.max(rack.familiar, rack.scored));
    const bonuses = total(({ words }) => words.filter(({ role }) => role === 'bonus').length);
    const filled = shareOf(scored, possible);
    const details = [
      familiar < possible && own.withFamiliar(familiar),
      bonuses > 0 && own.bonuses(bonuses),
      game instanceof Duel && `${this.rival}: ${this.text.points(game.rivalScore)}`,
    ];
    return {
      // Rounded down, so that only a perfect game has 100.
      ring: {
        figure: this.text.format.percent(Math.floor((100 * scored) / (possible || 1))),
        label: own.ofBest,
        filled,
      },
      title: at(own.titles, TITLE_SHARES.filter((least) => filled >= least).length),
      line: this.tally(scored, possible),
      detail: details.find(Boolean) || undefined,
    };
  }

  heading(
    rack: RackReview,
    index: number,
  ): Pick<RackRow, 'name' | 'letters' | 'figure' | 'spoken' | 'share'> {
    const { letters, scored, possible } = rack;
    return {
      name: `${this.game instanceof Hunt ? this.words.hunt.rack : this.words.round} ${index + 1}`,
      letters,
      figure: `${scored}/${possible}`,
      spoken: this.tally(scored, possible),
      share: shareOf(scored, possible),
    };
  }

  caption({ word, role, points, at: found }: ReviewedWord, rack: RackReview): string {
    const { own, words } = this;
    if (found)
      return role === 'bonus'
        ? words.hunt.bonus
        : this.text.format.clock(Math.floor((found.time - rack.dealt.time) / TICKS_PER_SECOND));
    if (role === 'missed') return own.missed;
    if (!word && role === 'own') return words.duel.noWord;
    const whose =
      role === 'rival'
        ? this.rival
        : role !== 'best'
          ? own.played
          : points === rack.familiar
            ? own.best
            : own.also;
    return `${whose} ${points}`;
  }

  /** The heading over a word's meaning. */
  remark({ word, role, points }: ReviewedWord, rack: RackReview): Omit<Note, 'line'> {
    const { own, text } = this;
    const more = points - rack.scored;
    if (role === 'missed') return { grade: 'bad', title: own.gotAway(word) };
    if (role === 'found' || role === 'bonus') return { grade: 'good', title: word };
    if (more > 0) return { grade: 'bad', title: own.better(word, more) };
    if (role === 'own' && gradeOf(rack) === 'good') {
      // A duel's Review has looked at no rare word.
      const unbeaten = this.game instanceof Duel ? this.words.duel.unbeatable : own.unbeaten;
      return { grade: 'good', title: (points < rack.possible ? own.onlyRareBeats : unbeaten)(word) };
    }
    return { grade: 'plain', title: `${word}, ${text.points(points)}` };
  }

  explain(word: string, { base, text }: Meaning): string {
    // Unquoted, a meaning such as "together with" reads as a remark that was cut off.
    const sentence = `“${text.charAt(0).toUpperCase()}${text.slice(1)}”`;
    return base === word.toLowerCase() ? sentence : `${sentence} (${this.words.meanings.formOf(base)})`;
  }

  private get rival(): string {
    const { game } = this;
    return game instanceof Duel ? this.words.duel.rivals[game.state.level.rival].name : '';
  }

  private tally(scored: number, possible: number): string {
    const { hunt, outOf } = this.words;
    return this.game instanceof Hunt ? hunt.share(scored, possible) : outOf(scored, possible);
  }
}
