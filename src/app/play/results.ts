import { DAILY } from '../../logic/daily/day';
import { cleanName } from '../../logic/records/names';
import type { Strings } from '../../text/en';
import type { NextStep, ResultsModel } from '../../ui/dialogs/Results';
import type { StarResult } from '../../ui/journey/LevelScore';
import { offerChallenge } from '../races';
import type { Services } from '../Services';
import { tellEnd } from './forHost';
import { keepReplay } from './keepReplay';
import type { Play } from './Play';

export type Filed = Pick<ResultsModel, 'result' | 'standing' | 'averages' | 'nextSteps'>;

/** Stores a finished game's result and tells the host, both at once. Resolves to where the result stands. */
export async function fileResult(services: Services, play: Play): Promise<Filed> {
  const { records, calendar, preferences, hostLink } = services;
  const { game, origin, session } = play;
  const { save, rules } = session;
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
  const unranked = origin.whyUnranked(session);

  const stored = records.finish({
    id,
    saveKey: origin.saveSlot.key,
    records: origin.recordsOf?.(session, result) ?? {},
  });
  tellEnd(services, play);
  await stored;
  const filed: Filed = {
    result,
    standing:
      (await origin.whyDropped?.(session, result)) ??
      unranked ??
      (await records.rankings(game, mode)) ??
      'mode',
    averages: unranked ? [] : await records.averages(game, mode),
    nextSteps:
      (await origin.nextSteps?.((next) => play.onRestart.tell(next), session)) ??
      ((text) => restartButtons(play, text)),
  };
  const { standing } = filed;
  const isRanked = typeof standing !== 'string';
  void keepReplay(records, { game, session, result, isRanked });
  // The mode's best rather than this result, in case an earlier one never arrived.
  if (isRanked)
    void hostLink.host.leaderboards?.then((boards) => boards?.send(game, mode, standing.results[0]));
  return filed;
}

function restartButtons(play: Play, text: Strings): NextStep[] {
  const { game, mode, about } = play;
  const again: NextStep = {
    label: about.playAgain ?? text.playAgain,
    icon: 'restart',
    run: () => play.playAgain(),
  };
  const label = about.newGame ?? text.newGame;
  return game.setUpFor?.(mode) ? [again, { label, icon: 'grid', run: () => play.newGame(mode) }] : [again];
}

function starsOf({ session, scene }: Play): StarResult {
  return {
    stars: session.stars ?? 0,
    lostStarToHint: session.rules.outcome === 'won' && session.stars !== session.rules.stars,
    marks: () => scene.marks?.() ?? [],
  };
}

export function resultsOf(
  services: Services,
  play: Play,
  { result, standing, averages, nextSteps }: Filed,
): ResultsModel {
  const { preferences, records, router, input, host } = services;
  // This scene has seen the game played, unlike one that comes back after a replay.
  const { game, mode, session, scene } = play;
  const { replay } = session;
  const { level } = play.origin;
  const isRecord = typeof standing !== 'string' && standing.isRecord(result);
  const model: ResultsModel = {
    game,
    mode,
    result,
    standing,
    averages,
    level: level && {
      number: level.number,
      journey: level.journey,
      scenery: game.scenery,
      ...starsOf(play),
    },
    daily: mode === DAILY ? starsOf(play) : undefined,
    day: play.origin.day,
    isRecord,
    celebrates: isRecord || play.scene.celebrates,
    invitesRetry: result.outcome === 'lost' && !isRecord && !play.isOnlyAttempt,
    challenge:
      host.state.linkTo &&
      (() => void offerChallenge(services, game, session, play.origin.race?.toAnswer, play.signal)),
    review: replay && (() => play.onWatch.tell({ replay })),
    summary: () => scene.summary(),
    nextSteps: (text) => [...nextSteps(text), { label: text.toMenu, icon: 'home', run: () => router.go({}) }],
    rename(typed) {
      const name = cleanName(typed);
      // For when the dialog opens again.
      model.result = { ...result, name };
      preferences.change({ name });
      if (typeof standing !== 'string') void records.renameResult(game, mode, result.id, name);
    },
    onTapOutside: (point) => input.act({ type: 'tap', touch: false, ...point }),
    ...play.origin.race?.results(session, (replay, name) => play.onWatch.tell({ replay, name })),
  };
  return model;
}
