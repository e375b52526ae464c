import { expect } from 'chai';
import { parseRoute } from '../../src/logic/catalogue/route';
import { Session } from '../../src/logic/core/Session';
import { decodeChallenge } from '../../src/logic/race/code';
import { tallyOf } from '../../src/logic/race/standing';
import { copy, KITS } from '../kits';
import { fixture } from './play';

describe('challenge links of version 1', () => {
  const pinned = fixture('v2/links').map((each) => ({
    ...each,
    ...parseRoute(each.link, Object.values(KITS)),
    mode: each.mode,
  }));

  it('are pinned for every game', () => {
    expect([...new Set(pinned.map(({ game }) => game.id))]).to.have.members(Object.keys(KITS));
  });

  for (const { game, race, name, mode, result, board, claimed } of pinned)
    it(`${game.id}, ${mode}, gives the result that was sent`, () => {
      const { deal, replay, ...rest } = decodeChallenge(game, race);
      expect([deal.mode, rest]).to.eql([mode, copy({ name, claimed })]);
      if (claimed) return;
      const session = Session.replay(game.definition, game.contentFor(deal), replay);
      expect([copy(tallyOf(session)), session.rules.board]).to.eql([result, board]);
    });
});
