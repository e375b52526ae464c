import type { Deal } from '../../logic/core/Deal';
import { problem } from '../../logic/core/Problem';
import type { DailyTag, Save } from '../../logic/core/Save';
import type { Session } from '../../logic/core/Session';
import { DAILY, dailyDeal, FIRST_DAY } from '../../logic/daily/day';
import { nextChallenge, type DailyLog, type DailyStatus } from '../../logic/records/dailyLog';
import { isDate, monthOf } from '../../logic/records/dates';
import type { Result } from '../../logic/records/Rankings';
import type { RecordSet, Slot } from '../../logic/records/Slot';
import { slots } from '../../logic/records/slots';
import type { Strings } from '../../text/en';
import { aboutOf, modeOf } from '../../ui/core/GameInfo';
import type { Question } from '../../ui/dialogs/Ask';
import type { NextStep, Unranked } from '../../ui/dialogs/Results';
import type { LoadedGame } from '../loading';
import type { Services } from '../Services';
import { FreePlay } from './FreePlay';
import type { GoOn, Origin, Restart } from './Origin';

/** One day's challenge. It has a save of its own, so it never displaces another game, and outlasts midnight. */
export class Daily implements Origin {
  readonly saveSlot: Slot<Save>;
  readonly request: { daily: string };
  readonly isOnlyAttempt = true;
  day: DailyStatus | undefined;

  constructor(
    private readonly services: Services,
    private readonly game: LoadedGame,
    readonly tag: DailyTag,
  ) {
    this.request = { daily: tag.date };
    this.saveSlot = slots.dailySave({ date: tag.date, game });
  }

  /** Whether it is late is settled as it is dealt, and stays with its save. */
  static on(services: Services, game: LoadedGame, date: string): Daily {
    const isLate = date < services.calendar.today();
    return new Daily(services, game, { kind: 'daily', date, ...(isLate && { late: true }) });
  }

  /** Its route leads to the day's results by now, so nothing could resume it. */
  get isUnsaved(): boolean {
    return this.tag.again === true;
  }

  resumes(): boolean {
    return true;
  }

  chooseDeal(): Deal {
    const { date, late, again } = this.tag;
    if (!isDate(date)) throw problem('notDate', { value: date });
    if (!again && date > this.services.calendar.today()) throw problem('dailyToCome', { date });
    if (late && date < FIRST_DAY) throw problem('dailyTooEarly', { date, first: FIRST_DAY });
    return dailyDeal(date);
  }

  subtitle({ daily }: Strings): string {
    return this.tag.again ? daily.practice : this.tag.late ? daily.archive : daily.title;
  }

  readonly introduction: Question = (text) => {
    const { game, services, tag } = this;
    const { title, tagline } = aboutOf(game, services);
    const note = `${this.subtitle(text)} · ${tag.late ? text.format.date(tag.date) : text.daily.firstCounts}`;
    return { title, message: services.locale.words.daily ?? tagline, yes: text.play, game, note };
  };

  whyUnranked(): Unranked {
    return this.tag.again ? 'dailyAgain' : this.tag.late ? 'dailyLate' : 'daily';
  }

  recordsOf({ save: { helped }, stars }: Session, { outcome, score, ticks, endedAt }: Result): RecordSet {
    const { date, late, again } = this.tag;
    if (again) return {};
    const { offset } = this.services.calendar.now();
    const attempt = { outcome, score, ticks, endedAt, offset, helped };
    const log: DailyLog = {
      [date]: {
        [this.game.id]: { ...attempt, ...(stars !== undefined && { stars }), ...(late && { late }) },
      },
    };
    return { [slots.dailyLog({ month: monthOf(date) }).key]: log };
  }

  async whyDropped(_: Session, { endedAt }: Result): Promise<Unranked | undefined> {
    const first = (await this.services.records.daily.results(this.tag.date))[this.game.id];
    return first && first.endedAt !== endedAt && !this.tag.again ? 'dailyTwice' : undefined;
  }

  /** The day's next game, or its finale. A run that midnight has cut short goes on with the new day. */
  async nextSteps(goOn: GoOn, { save }: Session): Promise<(text: Strings) => NextStep[]> {
    const { services, game, tag } = this;
    const { records, calendar, router, games } = services;
    const day = (this.day = await records.daily.status(calendar, tag.date));
    const dateNow = (): string => (tag.late ? tag.date : calendar.today());
    const left = nextChallenge(games, day);
    const next = left && nextChallenge(games, await records.daily.status(calendar, dateNow()));
    const retry = (): void => goOn(new Daily(services, game, { ...tag, again: true }));
    return (text) => {
      const { playNext, playToday, seeDay } = text.daily;
      const main: NextStep = next
        ? {
            label: dateNow() === tag.date ? playNext : playToday,
            note: aboutOf(next, services).title,
            icon: 'play',
            run: () => router.go({ game: next, daily: dateNow() }),
          }
        : { label: seeDay, icon: 'trophy', run: () => router.go({ game, daily: tag.date }) };
      // One that release 1 dealt cannot be dealt again.
      return save.deal.mode === DAILY
        ? [main, { label: text.daily.practice, icon: 'restart', run: retry }]
        : [main];
    };
  }

  next(last: Save, { kind }: Restart): Origin {
    const { services, game } = this;
    return FreePlay.after(services, game, last, { kind, mode: modeOf(game, services.preferences.now) });
  }
}
