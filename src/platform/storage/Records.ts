import * as v from 'valibot';
import { DailyLogSchema, withAttempt, type DailyLog } from '../../logic/daily';
import { Rankings, RankingsSchema, ResultSchema, type RankOrder } from '../../logic/Rankings';
import { SaveSchema, type Save } from '../../logic/Session';
import type { Store } from './Store';

/** A finished game on its way into the rankings or the daily log. */
const EndingSchema = v.object({
  game: v.string(),
  mode: v.string(),
  seed: v.string(),
  result: ResultSchema,
  /** Absent for an unranked game. */
  order: v.optional(v.picklist(['score', 'time', 'race'])),
  daily: v.optional(v.object({ date: v.string(), offset: v.number(), helped: v.boolean() })),
});
export type Ending = v.InferOutput<typeof EndingSchema>;

const NotesSchema = v.array(v.string());

const saveKey = (game: string, daily?: string): string =>
  daily ? `daily-save/${daily}/${game}` : `save/${game}`;
const rankingsKey = (game: string, mode: string): string => `rankings/${game}/${mode}`;

/** Which record holds what: saved games, rankings and the daily log. docs/storage.md lists the keys. */
export class Records {
  constructor(private readonly store: Store) {}

  save(game: string, daily?: string): Promise<Save | undefined> {
    return this.store.read(saveKey(game, daily), SaveSchema);
  }

  keepSave(game: string, save: Save, urgent = false): Promise<void> {
    return this.store.write(saveKey(game, save.daily), save, urgent);
  }

  discardSave(game: string): Promise<void> {
    return this.store.remove(saveKey(game));
  }

  setSaveAside(game: string, daily?: string): Promise<void> {
    return this.store.setAside(saveKey(game, daily));
  }

  async unfinishedDailies(): Promise<{ date: string; game: string }[]> {
    return (await this.store.keys('daily-save/')).sort().map((key) => {
      const [, date = '', game = ''] = key.split('/');
      return { date, game };
    });
  }

  async rankings(game: string, mode: string, order: RankOrder): Promise<Rankings> {
    return new Rankings(order, await this.store.read(rankingsKey(game, mode), RankingsSchema));
  }

  async changeRankings(
    game: string,
    mode: string,
    order: RankOrder,
    change: (old: Rankings) => Rankings,
  ): Promise<void> {
    await this.store.update(rankingsKey(game, mode), RankingsSchema, (results) => [
      ...change(new Rankings(order, results)).results,
    ]);
  }

  async dailyLog(): Promise<DailyLog> {
    return (await this.store.read('daily', DailyLogSchema)) ?? {};
  }

  /** A list that a game keeps between plays, such as the pictures that it has shown. */
  async notes(game: string): Promise<string[]> {
    return (await this.store.read(`notes/${game}`, NotesSchema)) ?? [];
  }

  changeNotes(game: string, change: (old: string[]) => string[]): Promise<string[]> {
    return this.store.update(`notes/${game}`, NotesSchema, (notes = []) => change(notes));
  }

  /** The ending is written down first and at once, so that a tab killed in the steps after it loses nothing. */
  async finish(ending: Ending): Promise<void> {
    await this.store.write(`ending/${ending.result.id}`, ending, true);
    await this.file(ending);
  }

  async fileInterruptedEndings(): Promise<void> {
    for (const key of await this.store.keys('ending/')) {
      const ending = await this.store.read(key, EndingSchema);
      if (ending) await this.file(ending);
    }
  }

  /** Every step can be repeated without harm. */
  private async file({ game, mode, seed, result, order, daily }: Ending): Promise<void> {
    if (order) await this.changeRankings(game, mode, order, (rankings) => rankings.with([result]));
    if (daily) {
      const { outcome, score, ticks, endedAt } = result;
      const attempt = { outcome, score, ticks, endedAt, offset: daily.offset, helped: daily.helped };
      await this.store.update('daily', DailyLogSchema, (log = {}) =>
        withAttempt(log, daily.date, game, attempt),
      );
    }
    // Another tab may have saved a different game here since.
    const save = await this.save(game, daily?.date);
    if (save?.deal.seed === seed) await this.store.remove(saveKey(game, daily?.date));
    // Where storage was full, the ending waits for a later visit.
    if (this.store.isStored(daily ? 'daily' : rankingsKey(game, mode)))
      await this.store.remove(`ending/${result.id}`);
  }
}
