import type { Deal } from '../../logic/core/Deal';
import { problem } from '../../logic/core/Problem';
import { Session } from '../../logic/core/Session';
import { DAILY } from '../../logic/daily/day';
import { decodeChallenge, type Challenge } from '../../logic/race/code';
import { finishedGame } from '../../logic/race/Rival';
import { shownName } from '../../logic/race/shownName';
import { measuresOf } from '../../logic/race/standing';
import { sideOf } from '../../logic/race/verdict';
import { addDays } from '../../logic/records/dates';
import { OWN_BEST } from '../../logic/records/replays';
import type { Opponent, Runner } from '../../ui/race/models';
import type { LoadedGame } from '../loading';
import type { Services } from '../Services';

/** What a `race` parameter stands for, once it has been checked. */
export interface CheckedChallenge {
  code: string;
  deal: Deal;
  opponent: Opponent;
  /** Their game as it ended, where the moves are known. */
  final: Session | undefined;
}

export function runnerOf(game: LoadedGame, session: Session): Runner {
  const side = sideOf(game.definition, session);
  return { ...side, measures: measuresOf(game, session.save.deal, side.outcome) };
}

async function keptChallenge({ records }: Services, game: LoadedGame, id: string): Promise<Challenge> {
  const replay = (await records.keptReplays(game)).replayOf(id);
  if (!replay) throw problem('raceGone', {});
  return { name: '', deal: replay.deal, replay };
}

/** Throws a Problem that names what is wrong with the code, its deal or its moves. It changes nothing. */
export async function checkChallenge(
  services: Services,
  game: LoadedGame,
  code: string,
): Promise<CheckedChallenge> {
  const isSelf = code.startsWith(OWN_BEST);
  const { name, deal, replay, claimed } = isSelf
    ? await keptChallenge(services, game, code.slice(OWN_BEST.length))
    : decodeChallenge(game, code);
  // A friend's day can be one ahead.
  if (deal.mode === DAILY && deal.seed > addDays(services.calendar.today(), 1))
    throw problem('dailyToCome', { date: deal.seed });

  const content = await game.contentFor(deal);
  const who = { name: shownName(name), isSelf, replay };
  if (replay) {
    const final = finishedGame(game.definition, content, replay);
    return { code, deal, final, opponent: { ...who, ...runnerOf(game, final) } };
  }
  if (!claimed) throw problem('raceAltered', {});
  // Only a deal that has stars can have earned any.
  const { stars } = Session.startOf(game.definition, content, deal);
  const { outcome } = claimed;
  const told = { ...claimed, stars: stars === undefined ? undefined : (claimed.stars ?? 0) };
  return {
    code,
    deal,
    final: undefined,
    opponent: { ...who, ...told, measures: measuresOf(game, deal, outcome) },
  };
}
