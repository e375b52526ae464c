import { hasBegun } from '../../logic/core/Save';
import type { DailyStatus } from '../../logic/records/dailyLog';
import type { Result } from '../../logic/records/Rankings';
import { slots } from '../../logic/records/slots';
import { readJourney, type JourneyStatus } from '../../platform/storage/readJourney';
import { modeOf, type GameInfo } from '../core/GameInfo';
import type { Ui } from '../core/Ui';

export interface CardModel {
  game: GameInfo;
  mode: string;
  saved: boolean;
  best: Result | undefined;
  /** Present if the card leads to it. */
  journey: JourneyStatus | undefined;
}

export interface MenuModel {
  cards: CardModel[];
  daily: DailyStatus;
}

/** What the menu shows of the records. */
export async function readMenu({ games, records, preferences, calendar }: Ui): Promise<MenuModel> {
  const readCard = async (game: GameInfo): Promise<CardModel> => {
    const mode = modeOf(game, preferences.now);
    const journey = game.hasJourney && (await readJourney({ records, preferences }, game));
    if (journey?.leads) return { game, mode, best: undefined, saved: journey.isBegun, journey };
    const save = await records.loadSave(slots.save({ game }));
    const best = await records.best(game, mode);
    return { game, mode, best, saved: save !== undefined && hasBegun(save), journey: undefined };
  };
  const cards = await Promise.all(games.map(readCard));
  return { cards, daily: await records.daily.status(calendar) };
}
