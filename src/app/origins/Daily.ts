import type { Deal } from '../../logic/core/Deal';
import { problem } from '../../logic/core/Problem';
import type { OriginTag, Save } from '../../logic/core/Save';
import { dailySeed, monthOf, type DailyLog } from '../../logic/records/dailyLog';
import type { Result } from '../../logic/records/Rankings';
import type { RecordSet, Slot } from '../../logic/records/Slot';
import { slots } from '../../logic/records/slots';
import type { Strings } from '../../text/en';
import { aboutOf } from '../../ui/core/GameInfo';
import type { Question } from '../../ui/dialogs/Ask';
import type { Unranked, WaysOn } from '../../ui/dialogs/Results';
import type { Game } from '../loading';
import type { Services } from '../Services';
import type { Origin } from './Origin';

/** One day's challenge. It has a save of its own, so it never displaces another game, and outlasts midnight. */
export class Daily implements Origin {
  readonly tag: OriginTag;
  readonly saveSlot: Slot<Save>;
  readonly isOnlyAttempt = true;

  constructor(
    private readonly services: Services,
    private readonly game: Game,
    private readonly date: string,
  ) {
    this.tag = { kind: 'daily', date };
    this.saveSlot = slots.dailySave({ date, game });
  }

  resumes(): boolean {
    return true;
  }

  chooseDeal(): Deal {
    const { date } = this;
    if (date !== this.services.calendar.today()) throw problem('dailyOver', { date });
    return { mode: this.game.dailyMode, seed: dailySeed(date), parameters: {}, atOnce: true };
  }

  subtitle(text: Strings): string {
    return text.daily.title;
  }

  readonly introduction: Question = (text) => {
    const { title, tagline } = aboutOf(this.game, this.services);
    return { title, message: `${tagline} ${text.daily.about}`, yes: text.play };
  };

  whyUnranked(): Unranked {
    return 'daily';
  }

  recordsOf({ helped }: Save, { outcome, score, ticks, endedAt }: Result): RecordSet {
    const { date } = this;
    const { offset } = this.services.calendar.now();
    const log: DailyLog = { [date]: { [this.game.id]: { outcome, score, ticks, endedAt, offset, helped } } };
    return { [slots.dailyLog({ month: monthOf(date) }).key]: log };
  }

  async waysOn(): Promise<WaysOn> {
    const { records, calendar, router } = this.services;
    const daily = await records.dailyStatus(calendar.today(), calendar.now());
    return { daily, playDaily: (game) => router.go({ game, daily: calendar.today() }) };
  }
}
