import { TICKS_PER_SECOND } from '../../logic/core/Countdown';
import { formatRoute } from '../../logic/core/route';
import { cleanName } from '../../logic/records/names';
import type { Rankings, Result } from '../../logic/records/Rankings';
import type { ResultsModel, Unranked, WaysOn } from '../../ui/dialogs/Results';
import type { Game } from '../loading';
import type { Restart } from '../origins/FreePlay';
import type { Origin } from '../origins/Origin';
import type { Services } from '../Services';
import type { Play } from './Play';

interface Filed {
  result: Result;
  standing: Rankings | Unranked;
  waysOn: WaysOn | undefined;
}

/** Stores a finished game's result and tells the host, both at once. Resolves to where the result stands. */
export async function fileResult(services: Services, game: Game, origin: Origin, play: Play): Promise<Filed> {
  const { records, calendar, preferences, link } = services;
  const { save, rules } = play.session;
  const { id, ticks } = save;
  const { mode } = save.deal;
  const { outcome = 'lost', score } = rules;
  const { detail } = play.scene.summary();
  const result = {
    id,
    name: preferences.now.name,
    outcome,
    score,
    ticks,
    detail,
    endedAt: calendar.now().time,
  };
  const unranked = origin.whyUnranked(save);

  const stored = records.finish({
    id,
    saveKey: origin.saveSlot.key,
    records: origin.recordsOf?.(save, result) ?? {},
  });
  link.tell({
    type: 'end',
    game: game.id,
    mode,
    outcome,
    score,
    seconds: ticks / TICKS_PER_SECOND,
    ranked: !unranked,
  });
  await stored;
  const standing = unranked ?? (await records.rankings(game, mode)) ?? 'mode';
  return { result, standing, waysOn: await origin.waysOn?.() };
}

/** Opens the results, and again whenever the player asks, until the player wants another game. */
export async function showResults(
  services: Services,
  game: Game,
  play: Play,
  filed: Filed,
): Promise<Restart> {
  const { screens, dialogs, notices, sound } = services;
  const model = resultsModel(services, game, play, filed);
  if (model.isRecord) sound.play('record');
  for (;;) {
    if (!dialogs.isOpen('results')) {
      play.resultsShown = true;
      play.refresh();
      dialogs.closeAll();
      notices.clearToast();
      screens.showResults(model);
    }
    const request = await play.nextRequest();
    if (request !== 'results') return request;
  }
}

function resultsModel(
  services: Services,
  game: Game,
  play: Play,
  { result, standing, waysOn }: Filed,
): ResultsModel {
  const { preferences, records, router, input } = services;
  const { deal } = play.session.save;
  const { mode } = deal;
  const model: ResultsModel = {
    game,
    mode,
    result,
    standing,
    isRecord: typeof standing !== 'string' && standing.isRecord(result),
    challenge: formatRoute({ game, ...deal }),
    summary: () => play.scene.summary(),
    waysOn: waysOn ?? {
      playAgain: () => play.playAgain(),
      newGame: game.setUpFor?.(mode) && (() => play.newGame(mode)),
    },
    quit: () => router.go({}),
    rename(typed) {
      const name = cleanName(typed);
      // For when the dialog opens again.
      model.result = { ...result, name };
      preferences.change({ name });
      if (typeof standing !== 'string') void records.renameResult(game, mode, result.id, name);
      return name;
    },
    onTapOutside: (point) => input.send({ type: 'tap', touch: false, ...point }),
  };
  return model;
}
