import { DAILY, FIRST_DAY } from '../../logic/daily/day';
import { isSame } from '../../logic/helpers/isSame';
import { unlessAborted } from '../../logic/helpers/signals';
import { slots } from '../../logic/records/slots';
import type { RaceScreens } from '../../ui/race/RaceScreens';
import { arrive } from '../arrive';
import { isFinishedChallenge } from '../isFinishedChallenge';
import { withLoadingBar, type LoadedGame } from '../loading';
import { Daily } from '../origins/Daily';
import type { Services } from '../Services';
import { checkChallenge, type CheckedChallenge } from './CheckedChallenge';
import { Race } from './Race';

/** A race on a daily that is still to be played, of any day, is the attempt at it, or it would be a rehearsal. */
async function attemptAt(
  services: Services,
  game: LoadedGame,
  { deal }: CheckedChallenge,
): Promise<Daily | undefined> {
  if (deal.mode !== DAILY || services.singleGame) return undefined;
  const daily = Daily.on(services, game, deal.seed);
  if (await isFinishedChallenge(services, game, deal.seed)) return undefined;
  // One that has begun outlasts midnight.
  const saved = await services.records.loadSave(daily.saveSlot);
  if (saved?.origin.kind === 'daily')
    return isSame(saved.deal, deal) ? new Daily(services, game, saved.origin) : undefined;
  const isBeforeArchive = daily.tag.late && deal.seed < FIRST_DAY;
  return isBeforeArchive ? undefined : daily;
}

/** The origin for a route's `race`. Throws a Problem for a bad code, before anything is lost. */
export async function openRace(
  services: Services,
  game: LoadedGame,
  screens: RaceScreens,
  code: string,
  signal: AbortSignal,
): Promise<Race> {
  const { records, router } = services;
  const challenge = await withLoadingBar(services, signal, 'toMenu', () =>
    checkChallenge(services, game, code),
  );
  const daily = await unlessAborted(attemptAt(services, game, challenge), signal);
  const race = new Race(services, game, screens, challenge, { daily });
  const saved = await unlessAborted(records.loadSave(slots.raceSave({ game })), signal);
  if (daily || !saved?.moved || saved.origin.kind !== 'race' || race.resumes(saved)) return race;

  const { code: earlier } = saved.origin;
  arrive(services, { screen: 'paused', game: game.id });
  const asking = services.screens.ask(() => ({ ...screens.words.otherRace, risky: true }));
  if (!(await unlessAborted(asking, signal))) router.go({ game, race: earlier });
  signal.throwIfAborted();
  return race;
}
