import type { Deal } from '../../logic/core/Deal';
import { problem } from '../../logic/core/Problem';
import { Session } from '../../logic/core/Session';
import { DAILY } from '../../logic/daily/day';
import { decodeChallenge, type Challenge, type Claim } from '../../logic/race/code';
import { finishedGame } from '../../logic/race/Rival';
import { shownName } from '../../logic/race/shownName';
import { measuresOf } from '../../logic/race/standing';
import { judge, sideOf } from '../../logic/race/verdict';
import { addDays } from '../../logic/records/dates';
import { OWN_BEST } from '../../logic/records/replays';
import type { Comparison, Opponent, Runner } from '../../ui/race/models';
import type { LoadedGame } from '../loading';
import type { Services } from '../Services';

/** What a `race` parameter stands for, once it has been checked. */
export interface CheckedChallenge {
  code: string;
  deal: Deal;
  opponent: Opponent;
  /** Their game as it ended, where the moves are known. */
  final: Session | undefined;
  /** For a link that was sent back: how the player's challenge turned out. */
  lastRace: Comparison | undefined;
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
  const { name, deal, replay, claimed, answered } = isSelf
    ? await keptChallenge(services, game, code.slice(OWN_BEST.length))
    : decodeChallenge(game, code);
  // A friend's day can be one ahead.
  if (deal.mode === DAILY && deal.seed > addDays(services.calendar.today(), 1))
    throw problem('dailyToCome', { date: deal.seed });

  const content = await game.contentFor(deal);
  const told = (claim: Claim): Runner => {
    // Only a deal that has stars can have earned any.
    const { stars } = Session.startOf(game.definition, content, deal);
    const measures = measuresOf(game, deal, claim.outcome);
    return { ...claim, stars: stars === undefined ? undefined : (claim.stars ?? 0), measures };
  };
  const final = replay && finishedGame(game.definition, content, replay);
  const theirs = final ? runnerOf(game, final) : claimed && told(claimed);
  if (!theirs) throw problem('raceAltered', {});
  const opponent = { name: shownName(name), isSelf, replay, ...theirs };
  const mine = answered && told(answered);
  return {
    code,
    deal,
    final,
    opponent,
    lastRace: mine && { mine, verdict: judge(game, deal, mine, theirs) },
  };
}
