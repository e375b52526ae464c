import type { GameSpec } from '../../logic/catalogue/GameSpec';
import { hasBegun } from '../../logic/core/Save';
import { levelOf } from '../../logic/journey/levels';
import type { Journey } from '../../logic/journey/progress';
import { slots } from '../../logic/records/slots';
import type { Preferences } from './Preferences';
import type { Records } from './Records';

export interface JourneyStatus {
  journey: Journey;
  /** The one to play: an unfinished level, or else the next. None once every star is earned. */
  level: number | undefined;
  isBegun: boolean;
  /** Whether the game's card leads here: for a new player, and for one who last played a level. */
  leads: boolean;
}

export async function readJourney(
  { records, preferences }: { records: Records; preferences: Preferences },
  game: GameSpec,
): Promise<JourneyStatus> {
  const journey = await records.journey(game);
  const save = await records.loadSave(slots.levelSave({ game }));
  const isBegun = save !== undefined && hasBegun(save);
  const { onJourney, modes } = preferences.now;
  const leads = onJourney[game.id] ?? !(modes[game.id] ?? (await records.loadSave(slots.save({ game }))));
  return { journey, level: isBegun ? levelOf(save.deal) : journey.nextLevel, isBegun, leads };
}
