import * as v from 'valibot';
import { DAILY_SAVES, slot, slots } from '../../logic/storage/slots';
import { withAttempt, type DailyLog } from '../../logic/daily';
import { Rankings, RankOrderSchema, ResultSchema, type RankOrder } from '../../logic/Rankings';
import type { Save } from '../../logic/Session';
import type { Store } from './Store';

/** A finished game on its way into the rankings or the daily log. */
const EndingSchema = v.object({
  game: v.string(),
  mode: v.string(),
  seed: v.string(),
  result: ResultSchema,
  /** Absent for an unranked game. */
  order: v.optional(RankOrderSchema),
  daily: v.optional(v.object({ date: v.string(), offset: v.number(), helped: v.boolean() })),
});
export type Ending = v.InferOutput<typeof EndingSchema>;

const ENDINGS = 'ending/';

/** Saved games, rankings and the daily log. docs/storage.md lists their keys. */
export class Records {
  private filing: Promise<void> = Promise.resolve();

  /** `store` is public for backups, whose code loads only when it is wanted. */
  constructor(readonly store: Store) {}

  async save(game: string, daily?: string): Promise<Save | undefined> {
    // Until its result is filed, a finished game's last save is still there.
    await this.filing;
    return this.store.read(slots.save(game, daily));
  }

  keepSave(game: string, save: Save, urgent = false): Promise<void> {
    return this.store.write(slots.save(game, save.daily).key, save, urgent);
  }

  discardSave(game: string): Promise<void> {
    return this.store.remove(slots.save(game).key);
  }

  setSaveAside(game: string, daily?: string): Promise<void> {
    return this.store.setAside(slots.save(game, daily).key);
  }

  async unfinishedDailies(): Promise<{ date: string; game: string }[]> {
    return (await this.store.keys(DAILY_SAVES)).sort().map((key) => {
      const [, date = '', game = ''] = key.split('/');
      return { date, game };
    });
  }

  async rankings(game: string, mode: string, order: RankOrder): Promise<Rankings> {
    return new Rankings(order, await this.store.read(slots.rankings(game, mode)));
  }

  async changeRankings(
    game: string,
    mode: string,
    order: RankOrder,
    change: (old: Rankings) => Rankings,
  ): Promise<void> {
    await this.store.update(slots.rankings(game, mode), (results) => [
      ...change(new Rankings(order, results)).results,
    ]);
  }

  async dailyLog(): Promise<DailyLog> {
    return (await this.store.read(slots.dailyLog)) ?? {};
  }

  /** A list that a game keeps between plays, such as the pictures that it has shown. */
  async notes(game: string): Promise<string[]> {
    return (await this.store.read(slots.notes(game))) ?? [];
  }

  changeNotes(game: string, change: (old: string[]) => string[]): Promise<string[]> {
    return this.store.update(slots.notes(game), (notes = []) => change(notes));
  }

  /** The ending is written down first and at once, so that a tab killed in the steps after it loses nothing. */
  finish(ending: Ending): Promise<void> {
    this.filing = this.store.write(ENDINGS + ending.result.id, ending, true).then(() => this.file(ending));
    return this.filing;
  }

  async fileInterruptedEndings(): Promise<void> {
    for (const key of await this.store.keys(ENDINGS)) {
      const ending = await this.store.read(slot(key, EndingSchema));
      if (ending) await this.file(ending);
    }
  }

  /** Every step can be repeated without harm. */
  private async file({ game, mode, seed, result, order, daily }: Ending): Promise<void> {
    if (order) await this.changeRankings(game, mode, order, (rankings) => rankings.with([result]));
    if (daily) {
      const { outcome, score, ticks, endedAt } = result;
      const attempt = { outcome, score, ticks, endedAt, offset: daily.offset, helped: daily.helped };
      await this.store.update(slots.dailyLog, (log = {}) => withAttempt(log, daily.date, game, attempt));
    }
    // Another tab may have saved a different game here since.
    const save = slots.save(game, daily?.date);
    const saved = (await this.store.read(save))?.deal;
    if (saved?.seed === seed && saved.mode === mode) await this.store.remove(save.key);
    // Where a step could not be stored, the ending waits for a later visit.
    const steps = [order && slots.rankings(game, mode), daily && slots.dailyLog, save];
    if (steps.every((step) => !step || this.store.isStored(step.key)))
      await this.store.remove(ENDINGS + result.id);
  }
}
