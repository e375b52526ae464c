import type { Deal } from '../../logic/core/Deal';
import { problem } from '../../logic/core/Problem';
import type { OriginTag, Save } from '../../logic/core/Save';
import type { Session } from '../../logic/core/Session';
import { DAILY, dailyDeal } from '../../logic/daily/day';
import { dailySeed, nextChallenge, type DailyLog } from '../../logic/records/dailyLog';
import { monthOf } from '../../logic/records/dates';
import type { Result } from '../../logic/records/Rankings';
import type { RecordSet, Slot } from '../../logic/records/Slot';
import { slots } from '../../logic/records/slots';
import type { Strings } from '../../text/en';
import { aboutOf } from '../../ui/core/GameInfo';
import type { Question } from '../../ui/dialogs/Ask';
import type { NextStep, Unranked } from '../../ui/dialogs/Results';
import type { LoadedGame } from '../loading';
import type { Services } from '../Services';
import { FreePlay } from './FreePlay';
import type { Origin, Restart } from './Origin';

/** One day's challenge. It has a save of its own, so it never displaces another game, and outlasts midnight. */
export class Daily implements Origin {
  readonly tag: OriginTag;
  readonly saveSlot: Slot<Save>;
  readonly request: { daily: string };
  readonly isOnlyAttempt = true;

  constructor(
    private readonly services: Services,
    private readonly game: LoadedGame,
    private readonly date: string,
  ) {
    this.tag = { kind: 'daily', date };
    this.request = { daily: date };
    this.saveSlot = slots.dailySave({ date, game });
  }

  resumes(): boolean {
    return true;
  }

  chooseDeal(): Deal {
    const { date } = this;
    if (date !== this.services.calendar.today()) throw problem('dailyOver', { date });
    if (this.game.dailyMode === DAILY) return dailyDeal(date);
    return { mode: this.game.dailyMode, seed: dailySeed(date), parameters: {}, atOnce: true };
  }

  subtitle(text: Strings): string {
    return text.daily.title;
  }

  readonly introduction: Question = (text) => {
    const { title, tagline } = aboutOf(this.game, this.services);
    return { title, message: this.services.locale.words.daily ?? tagline, yes: text.play };
  };

  whyUnranked(): Unranked {
    return 'daily';
  }

  recordsOf({ save: { helped } }: Session, { outcome, score, ticks, endedAt }: Result): RecordSet {
    const { date } = this;
    const { offset } = this.services.calendar.now();
    const log: DailyLog = { [date]: { [this.game.id]: { outcome, score, ticks, endedAt, offset, helped } } };
    return { [slots.dailyLog({ month: monthOf(date) }).key]: log };
  }

  async whyDropped(_: Session, { endedAt }: Result): Promise<Unranked | undefined> {
    const first = (await this.services.records.daily.results(this.date))[this.game.id];
    return first && first.endedAt !== endedAt ? 'dailyTwice' : undefined;
  }

  /** After midnight, the day to share is still the one that was played, and the one to play is the new one. */
  async nextSteps(): Promise<(text: Strings) => NextStep[]> {
    const { records, calendar, router, games, screens } = this.services;
    const status = await records.daily.status(calendar, this.date);
    const game = nextChallenge(
      games,
      this.date === calendar.today() ? status : await records.daily.status(calendar),
    );
    return ({ daily }) => {
      const share: NextStep = { label: daily.share, icon: 'share', run: () => screens.shareDaily(status) };
      const run = (): void => router.go({ game, daily: calendar.today() });
      return game ? [{ label: daily.playNext, icon: 'calendar', run }, share] : [share];
    };
  }

  next(last: Save, restart: Restart): Origin {
    return FreePlay.after(this.services, this.game, last, restart);
  }
}
