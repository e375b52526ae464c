import { isUntouched } from '../../logic/core/Save';
import type { GameSpec } from '../../logic/catalogue/GameSpec';
import type { DailyLog, DailyStatus } from '../../logic/records/dailyLog';
import { addMonths, monthOf } from '../../logic/records/dates';
import { slots } from '../../logic/records/slots';
import { runThrough, streak, type Run } from '../../logic/records/streak';
import { RUNS } from '../../logic/records/summaries';
import type { Calendar } from '../time/Calendar';
import type { Store } from './Store';

/** Last month's too, since a challenge can be finished after its month has ended. */
const RUNS_KEPT = 2;

export interface UnfinishedChallenge {
  date: string;
  game: string;
}

/** The daily log and the streak. However long that has gone on, a day's status takes one month's record to read. */
export class DailyRecords {
  private runsWritten = 0;

  constructor(
    private readonly store: Store,
    private readonly games: readonly GameSpec[],
  ) {
    store.onWrite.add((key) => (this.runsWritten += Number(key === RUNS.key)));
  }

  async log(month: string): Promise<DailyLog> {
    return (await this.store.read(slots.dailyLog({ month }))) ?? {};
  }

  /** Those that have a record. */
  async months(): Promise<string[]> {
    const { prefix } = slots.dailyLog;
    return (await this.store.keys(prefix)).map((key) => key.slice(prefix.length));
  }

  /** The first attempts of one day, by game. */
  async results(date: string): Promise<DailyStatus['results']> {
    return (await this.log(monthOf(date)))[date] ?? {};
  }

  async status(calendar: Calendar, date = calendar.today()): Promise<DailyStatus> {
    const month = monthOf(calendar.today());
    // After a flight west, the last day played can lie in the next month.
    const log = { ...(await this.log(month)), ...(await this.log(addMonths(month, 1))) };
    const results = monthOf(date) === month ? (log[date] ?? {}) : await this.results(date);
    return { date, results, streak: streak(log, calendar.now(), await this.runBefore(month)) };
  }

  /** Of any day, the oldest first. */
  async unfinished(): Promise<UnfinishedChallenge[]> {
    return (await this.store.keys(slots.dailySave.prefix)).sort().map((key) => {
      const [, date = '', game = ''] = key.split('/');
      return { date, game };
    });
  }

  /** Format 1 kept every challenge that had been opened. */
  async discardUntouched(keys: readonly string[]): Promise<void> {
    for (const key of keys) {
      const slot = slots.dailySave.at(key, this.games);
      const save = slot && (await this.store.read(slot));
      if (save && isUntouched(save)) await this.store.remove(key);
    }
  }

  /** A result in an earlier month may have mended a gap. */
  async noteChange(key: string): Promise<void> {
    const isAffected = (month: string): boolean => key < slots.dailyLog({ month }).key;
    const runs = key.startsWith(slots.dailyLog.prefix) && (await this.store.read(RUNS));
    if (runs && Object.keys(runs).some(isAffected))
      await this.store.update(RUNS, (all = {}) =>
        Object.fromEntries(Object.entries(all).filter(([month]) => !isAffected(month))),
      );
  }

  /** Reads back as far as a month whose run is known, or in which nothing was played. */
  private async runBefore(wanted: string): Promise<Run | undefined> {
    const { runsWritten } = this;
    const known = (await this.store.read(RUNS)) ?? {};
    const logs: DailyLog[] = [];
    let month = wanted;
    while (!known[month]) {
      const slot = slots.dailyLog({ month: addMonths(month, -1) });
      const log = await this.store.read(slot);
      // A month that could not be read must not pass for a gap next time.
      if (!this.store.isStored(slot.key)) return [log ?? {}, ...logs].reduce(extend, undefined);
      if (!log) break;
      logs.unshift(log);
      month = addMonths(month, -1);
    }
    let run = known[month];
    if (logs.length === 0) return run;
    const runs: [string, Run][] = run ? [[month, run]] : [];
    for (const log of logs) {
      month = addMonths(month, 1);
      if ((run = extend(run, log))) runs.push([month, run]);
    }
    // Days that have arrived during this reading would make it wrong for good.
    if (runsWritten === this.runsWritten)
      await this.store.write(RUNS.key, Object.fromEntries(runs.slice(-RUNS_KEPT)));
    return run;
  }
}

const extend = (run: Run | undefined, log: DailyLog): Run | undefined => runThrough(log, run);
