import { orderOf } from '../../logic/catalogue/GameSpec';
import type { Session } from '../../logic/core/Session';
import { levelOf } from '../../logic/journey/levels';
import { standingOf, tallyOf } from '../../logic/race/standing';
import { rankKey, type Result } from '../../logic/records/Rankings';
import { levelContest, type Kept } from '../../logic/records/replays';
import type { Records } from '../../platform/storage/Records';
import type { LoadedGame } from '../loading';

interface Finished {
  game: LoadedGame;
  session: Session;
  result: Result;
  isRanked: boolean;
}

/** A won level and a ranked game can be a best. Any other is kept only until the next. */
function contestOf({ game, session, result, isRanked }: Finished): Pick<Kept, 'contest' | 'standing'> {
  const { deal } = session.save;
  const [level, order] = [levelOf(deal), orderOf(game, deal.mode)];
  if (level && session.stars)
    return { contest: levelContest(level), standing: standingOf(game, deal, tallyOf(session)) };
  return isRanked && order ? { contest: deal.mode, standing: rankKey(order, result) } : { standing: [] };
}

/** A save of format 1 has no log, and so leaves no replay. */
export async function keepReplay(records: Records, finished: Finished): Promise<void> {
  const { deal, log, elapsed } = finished.session.save;
  const { id, endedAt } = finished.result;
  await records.keepReplay(finished.game, {
    id,
    endedAt,
    ...contestOf(finished),
    game: log && { deal, log, elapsed },
  });
}
