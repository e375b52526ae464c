import * as v from 'valibot';
import type { DailyLog } from '../daily';
import type { RankOrder, Result } from '../Rankings';
import { orderOf, type GameSpec } from '../route';
import type { Save } from '../Session';
import type { Settings } from '../settings';
import { slots, type Slot } from '../storage/slots';

const IsoDate = v.pipe(v.string(), v.isoDate());

/** A kind of record that belongs in a backup, with what its key says. */
export type Item =
  | { kind: 'settings'; slot: Slot<Settings> }
  | { kind: 'daily'; slot: Slot<DailyLog> }
  | { kind: 'notes'; slot: Slot<string[]> }
  | { kind: 'rankings'; slot: Slot<Result[]>; order: RankOrder }
  | { kind: 'save'; slot: Slot<Save>; game: GameSpec; daily: string | undefined };

/** Undefined for a key that no backup holds, or one of a game or a mode that this release lacks. */
export function itemAt(key: string, games: readonly GameSpec[]): Item | undefined {
  const [, second = '', third = ''] = key.split('/');
  const daily = v.safeParse(IsoDate, second).success ? second : undefined;
  const game = games.find(({ id }) => id === (daily ? third : second));
  const order = game && orderOf(game, third);
  const candidates: (Item | undefined)[] = [
    { kind: 'settings', slot: slots.settings },
    { kind: 'daily', slot: slots.dailyLog },
    game && { kind: 'notes', slot: slots.notes(game.id) },
    game && { kind: 'save', slot: slots.save(game.id, daily), game, daily },
    order && { kind: 'rankings', slot: slots.rankings(game.id, third), order },
  ];
  return candidates.find((item) => item?.slot.key === key);
}
