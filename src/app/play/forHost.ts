// What an embedding page, a portal or a bot learns of a game in play.
import { TICKS_PER_SECOND } from '../../logic/core/Countdown';
import { hasBegun } from '../../logic/core/Save';
import type { Services } from '../Services';
import type { Snapshot } from '../Snapshot';
import type { PlayView } from './PlayView';

export function snapshotOf(play: PlayView): Snapshot {
  const { session, scene, resultsShown } = play;
  const { score, secondsLeft, outcome, board } = session.rules;
  const [{ level, race }, { par }, { stars }] = [play.origin, scene, session];
  const rival = race?.snapshot(session, resultsShown) ?? scene.rival;
  return {
    screen: resultsShown ? 'results' : play.paused ? 'paused' : 'playing',
    game: play.game.id,
    mode: play.mode,
    seed: session.save.deal.seed,
    ...(level && { level: level.number }),
    ...(par !== undefined && { par }),
    ...(outcome && stars !== undefined && { stars }),
    score,
    ...(rival && { rival }),
    ...(secondsLeft !== undefined && { secondsLeft }),
    ...(outcome && { outcome }),
    ...(!play.covered && { board }),
    areas: structuredClone(scene.board.areas),
  };
}

export function tellStart({ hostLink }: Services, { game, mode, session, origin }: PlayView): void {
  hostLink.tell({
    type: 'start',
    game: game.id,
    mode,
    resumed: hasBegun(session.save),
    ...(origin.level && { level: origin.level.number }),
  });
}

export function tellEnd({ hostLink }: Services, { game, mode, session, origin, ranked }: PlayView): void {
  const { outcome = 'lost', score } = session.rules;
  hostLink.tell({
    type: 'end',
    game: game.id,
    mode,
    outcome,
    score,
    seconds: session.save.ticks / TICKS_PER_SECOND,
    ranked,
    ...(origin.level && { level: origin.level.number, stars: session.stars ?? 0 }),
  });
}
