import type { Session } from '../../logic/core/Session';
import { encodeChallenge } from '../../logic/race/code';
import { tallyOf } from '../../logic/race/standing';
import type { ChallengeModel } from '../../ui/race/models';
import type { LoadedGame } from '../loading';
import { runnerOf } from './CheckedChallenge';

/** What the player can send of a finished game. */
export function challengeOf(game: LoadedGame, session: Session): ChallengeModel {
  const { save, replay } = session;
  const standIn = game.definition.withoutPhoto?.(save.deal);
  const deal = standIn ?? save.deal;
  const claimed = { ...tallyOf(session), helped: save.helped };
  return {
    game,
    deal,
    mine: runnerOf(game, session),
    hidesPhoto: standIn !== undefined,
    encode: (name) => encodeChallenge(game, { name, deal, replay, claimed }),
  };
}
