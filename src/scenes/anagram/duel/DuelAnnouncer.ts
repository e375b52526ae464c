import type { Duel } from '../../../logic/anagram/duel/Duel';
import { BLANK } from '../../../logic/anagram/letters';
import type { RoundResult } from '../../../logic/anagram/duel/state';
import type { PosterWords } from '../../../objects/anagram/duel/Poster';
import type { RevealWords } from '../../../objects/anagram/duel/Reveal';
import type { RivalMood } from '../../../objects/anagram/duel/rivalPoses';
import type { DuelWords } from '../../../text/anagram/duel/en';
import type { AnagramWords } from '../../../text/anagram/en';
import { Announcer } from './Announcer';

/** Above zero if the player took the round. */
export const marginOf = ({ player, rival }: RoundResult): number => player.points - rival.points;

/** What the stage shows and says of a duel. While a reveal is `inSuspense`, it gives nothing of that round away. */
export class DuelAnnouncer extends Announcer<Duel> {
  private readonly own: DuelWords;

  constructor(
    duel: Duel,
    words: AnagramWords,
    private readonly stage: { inSuspense: boolean; isRace: boolean; watchedName: string | undefined },
  ) {
    super(duel, words);
    this.own = words.duel;
  }

  get rival(): DuelWords['rivals']['toad'] {
    return this.own.rivals[this.game.state.level.rival];
  }

  get player(): string {
    return this.stage.watchedName ?? this.own.you;
  }

  get scores(): { player: number; rival: number } {
    const { score, rivalScore, result } = this.game;
    const held = this.stage.inSuspense ? result : undefined;
    return { player: score - (held?.player.points ?? 0), rival: rivalScore - (held?.rival.points ?? 0) };
  }

  get mood(): RivalMood {
    const { outcome, result, phase, rivalLetters } = this.game;
    if (this.stage.inSuspense || phase === 'meeting') return 'ready';
    if (outcome) return outcome === 'won' ? 'lost' : 'won';
    if (result) return marginOf(result) < 0 ? 'gloating' : 'stung';
    return rivalLetters ? 'ready' : 'thinking';
  }

  /** The poster has the greeting. */
  get speech(): string | undefined {
    return this.game.phase === 'meeting' ? undefined : this.rival[this.mood];
  }

  /** What is known of the rival's word. */
  get hand(): string {
    const { result, rivalLetters, phase } = this.game;
    const length = result?.rival.word.length ?? rivalLetters;
    if (phase === 'meeting' || phase === 'picking') return this.own.waiting;
    return length === undefined ? this.own.thinking : this.own.letters(length);
  }

  get rule(): string {
    const { rules } = this.own;
    const { rack, offer } = this.game.state.current;
    const { required, golden, letters } = rack;
    if (offer) return rules.picked;
    if (required) return golden ? rules.both(required, golden) : rules.required(required);
    if (golden) return rules.golden(golden);
    return letters.includes(BLANK) ? rules.blank : rules.plain;
  }

  get opening(): PosterWords {
    const { rounds, seconds } = this.game.state.level;
    const [only = 'plain', other] = new Set(rounds.flatMap(({ twists }) => twists));
    const isMixed =
      other !== undefined || (only !== 'plain' && rounds.some(({ twists }) => twists.length === 0));
    const rule = isMixed ? 'mixed' : only;
    const terms = {
      length: this.own.terms(rounds.length, seconds),
      lesson: this.own.lessons[rule === 'picked' && this.stage.isRace ? 'raced' : rule],
    };
    return { title: this.rival.title, speech: this.rival.greeting, terms };
  }

  get closing(): PosterWords {
    const rounds = this.game.state.results.map(({ player, rival }): [string, string, string] => [
      player.word || '–',
      `${player.points} : ${rival.points}`,
      rival.word || '–',
    ]);
    return { title: this.rival.title, speech: this.rival[this.mood], rounds };
  }

  get summary(): { title: string; line: string; figure: string } {
    const { own, rival } = this;
    const { outcome, score, rivalScore } = this.game;
    const figure = `${score} : ${rivalScore}`;
    if (outcome === 'lost') return { title: own.lost(rival.title), line: own.advice, figure };
    return { title: own.won, line: score === rivalScore ? own.wonLevel : own.beat(rival.title), figure };
  }

  protected get spokenBill(): string {
    const { result } = this.game;
    const { title, speech, terms } = this.opening;
    return result ? this.spokenResult(result) : `${title}: ${speech} ${terms?.length}. ${terms?.lesson}`;
  }

  reveal(result: RoundResult): RevealWords {
    const { bestWord, noWord, youTake, rivalTakes, level } = this.own;
    const { name } = this.rival;
    const margin = marginOf(result);
    const won = this.stage.watchedName ? rivalTakes(this.player) : youTake;
    const verdict = margin > 0 ? won : margin < 0 ? rivalTakes(name) : level;
    return { player: this.player, rival: name, best: bestWord, noWord, verdict };
  }

  private spokenResult(result: RoundResult): string {
    const words = this.reveal(result);
    const sides = (['player', 'rival', 'best'] as const).map(
      (side) => `${words[side]}: ${result[side].word || words.noWord}, +${result[side].points}.`,
    );
    return `${sides.join(' ')} ${words.verdict}`;
  }
}
