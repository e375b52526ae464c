import { expect } from 'chai';
import { parseRoute } from '../../../src/logic/catalogue/route';
import { Session } from '../../../src/logic/core/Session';
import { decodeChallenge } from '../../../src/logic/race/code';
import { KITS } from '../../kits';

/** From the results, and back to them. The page's clipboard is replaced, since tests that run at once would share it. */
async function challengeLink(player) {
  const { page } = player;
  await page.evaluate('void (navigator.clipboard.writeText = async (text) => void (window.copied = text))');
  await player.press('Challenge');
  await player.press('Copy the link');
  await player.until(() => page.evaluate('window.copied'));
  await player.press('Close');
  const copied = await page.evaluate('window.copied');
  await page.evaluate('delete window.copied; delete navigator.clipboard.writeText');
  return /http\S+/.exec(copied)[0];
}

/** Turns the game on the results into a link, which must give the same result here in Node. */
export async function expectLinkToReplay(player) {
  const { game: id, mode, seed, outcome, score, stars, board, secondsLeft } = await player.sees('results');
  const { game, race } = parseRoute(new URL(await challengeLink(player)).hash, Object.values(KITS));
  const { deal, replay } = decodeChallenge(game, race);
  const session = Session.replay(game.definition, game.contentFor(deal), replay);
  expect([game.id, deal.mode, deal.seed, session.stars]).to.eql([id, mode, seed, stars]);
  expect(session.rules).to.deep.include({ outcome, score, board });
  expect(session.rules.secondsLeft).to.equal(secondsLeft);
}
