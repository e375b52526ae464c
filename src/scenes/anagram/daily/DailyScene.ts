import type { DailyRacks } from '../../../logic/anagram/daily/DailyRacks';
import { contains, type Area } from '../../../logic/geometry/Area';
import type { Point } from '../../../logic/geometry/direction';
import { acclaim } from '../../../objects/anagram/acclaim';
import { CUES, DailyBill } from '../../../objects/anagram/daily/DailyBill';
import { DuelTable } from '../../../objects/anagram/duel/DuelTable';
import { Rabbit } from '../../../objects/anagram/Rabbit';
import { confetti } from '../../../objects/effects';
import type { Pose } from '../../../objects/poses';
import type { HudModel, Mark } from '../../../ui/hud/HudModel';
import { placard } from '../anagramHud';
import { BankingScene } from '../duel/BankingScene';
import { onCue } from '../duel/onCue';
import { hatMouth } from '../hatMouth';
import { DailyAnnouncer } from './DailyAnnouncer';

/** After the last rack is awarded: time to read its word, before the results come. */
const READING_MILLISECONDS = 2600;

export class DailyScene extends BankingScene<DailyRacks> {
  override marks(): Mark[] {
    const { format, points } = this.text;
    return this.rules.state.programme.marks.toReversed().map((mark, index, { length }) => {
      const [short, label] = [format.number(mark), points(mark)];
      return { stars: length - index, short, worded: index === 0 ? label : short, label };
    });
  }

  finale(): number {
    return CUES.points + READING_MILLISECONDS;
  }

  summary(): { title: string; line: string; figure: string } {
    return this.announcer.summary;
  }

  protected get announcer(): DailyAnnouncer {
    return new DailyAnnouncer(this.rules, this.words);
  }

  protected figures(): Pick<HudModel, 'stats' | 'rooms'> {
    const { controls, text, words } = this;
    const { state, score, secondsLeft } = this.rules;
    const longestWord = state.results.reduce(
      (longest, { player }) => (player.points > longest.length ? player.word : longest),
      '',
    );
    const game = {
      round: state.round,
      rounds: state.programme.racks.length,
      score,
      secondsLeft,
      longestWord,
    };
    return placard(game, this.announcer.patter, {
      controls,
      text,
      words,
      name: controls.watchedName ?? this.services.preferences.now.name,
    });
  }

  protected boardIn(room: Area): DuelTable | DailyBill {
    const { rules, words } = this;
    if (rules.clockRuns) return new DuelTable(this, room, rules);
    const footnote = this.footnote().finally(() => this.services.stage.wake());
    return new DailyBill(this, room, rules, {
      title: this.announcer.title,
      noWord: words.duel.noWord,
      footnote,
    });
  }

  protected showReveal(): void {
    const { board: bill, mascot: host } = this;
    const { result, outcome } = this.rules;
    const { sound, hud } = this.services;
    if (!(bill instanceof DailyBill) || !result) return;
    const room = hud.area('board');
    const { points } = result.player;
    const isFull = points === result.best.points;
    bill.unveil();
    sound.play('shuffle');
    if (points === 0) new Rabbit(bill, room.y + room.height, room.height * 0.36, host);
    onCue(this, CUES.points, () => {
      if (!bill.active) return;
      if (isFull) acclaim(bill, bill.letters, hatMouth(host, room));
      if (outcome === 'won') confetti(bill, room);
      if (outcome) sound.play(outcome === 'won' ? 'win' : 'lose');
      else sound.play(isFull ? 'record' : points > 0 ? 'good' : 'bad');
    });
  }

  protected explain(tap?: Point): void {
    const { board, rules } = this;
    if (tap && !board.areas.some((area) => contains(area, tap))) return;
    const tapped = tap && board instanceof DailyBill ? rules.state.results[board.rackAt(tap)] : undefined;
    const shown = tapped ? [tapped] : rules.state.results.toReversed();
    this.glossary.show(shown.flatMap(({ best, player }) => [best.word, player.word]));
  }

  protected override mood(): Pose {
    const { result, outcome } = this.rules;
    if (result && !outcome) return result.player.points > 0 ? 'pleased' : 'dismayed';
    return super.mood();
  }

  /** The lesson, and later the meaning of the word that has just been turned up. */
  private async footnote(): Promise<string | undefined> {
    const { result } = this.rules;
    if (!result) return this.words.daily;
    const { word } = result.player.points === result.best.points ? result.player : result.best;
    const meaning = await this.glossary.meaningOf(word);
    return meaning && `${word}: ${meaning}`;
  }
}
