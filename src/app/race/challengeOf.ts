import type { Session } from '../../logic/core/Session';
import { encodeChallenge, type Claim } from '../../logic/race/code';
import { tallyOf } from '../../logic/race/standing';
import { judge, tookHints, type Side } from '../../logic/race/verdict';
import type { ChallengeModel } from '../../ui/race/models';
import type { LoadedGame } from '../loading';
import { runnerOf } from './CheckedChallenge';

function claimOf(side: Side): Claim {
  const { outcome, score, ticks, stars } = side;
  return { outcome, score, ticks, stars, helped: tookHints(side) };
}

/** What the player can send of a finished game. */
export function challengeOf(game: LoadedGame, session: Session, toAnswer: Side | undefined): ChallengeModel {
  const { save, replay } = session;
  const standIn = game.definition.withoutPhoto?.(save.deal);
  const deal = standIn ?? save.deal;
  const claimed = { ...tallyOf(session), helped: save.helped };
  const mine = runnerOf(game, session);
  const answered = toAnswer && claimOf(toAnswer);
  return {
    game,
    deal,
    mine,
    reply: toAnswer && (judge(game, deal, mine, toAnswer)?.winner ?? 'draw'),
    hidesPhoto: standIn !== undefined,
    encode: (name) => encodeChallenge(game, { name, deal, replay, claimed, answered }),
  };
}
