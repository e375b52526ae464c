// What an embedding page, a portal or a bot learns of a game in play.
import { TICKS_PER_SECOND } from '../../logic/core/Countdown';
import { hasBegun } from '../../logic/core/Save';
import type { Services } from '../Services';
import type { Snapshot } from '../Snapshot';
import type { PlayView } from './PlayView';

type Shown = Pick<PlayView, 'game' | 'mode' | 'session' | 'scene'>;

/** What a game in play and a replay both say of their board. */
export function snapshotOfBoard({ game, mode, session, scene }: Shown): Omit<Snapshot, 'screen'> {
  const { score, secondsLeft, outcome, board } = session.rules;
  const { par, rival } = scene;
  const { stars } = session;
  return {
    game: game.id,
    mode,
    seed: session.save.deal.seed,
    ...(par !== undefined && { par }),
    ...(outcome && stars !== undefined && { stars }),
    score,
    ...(rival && { rival }),
    ...(secondsLeft !== undefined && { secondsLeft }),
    ...(outcome && { outcome }),
    board,
    areas: structuredClone(scene.board.areas),
  };
}

export function snapshotOf(play: PlayView): Snapshot {
  const { session, resultsShown } = play;
  const { level, race } = play.origin;
  const snapshot: Snapshot = {
    screen: resultsShown ? 'results' : play.paused ? 'paused' : 'playing',
    ...snapshotOfBoard(play),
    ...(level && { level: level.number }),
    ...(race && { rival: race.snapshot(session, resultsShown) }),
  };
  if (play.covered) delete snapshot.board;
  return snapshot;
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
