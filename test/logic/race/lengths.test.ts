import { expect } from 'chai';
import { formatRoute } from '../../../src/logic/catalogue/route';
import { codeOf } from '../../../src/logic/race/code';
import { TESTED } from '../../kits';
import { usualGame } from './usualGames';

const ADDRESS = 'https://example.org/games/pentarcade/';
/** The one has no end, and the other takes some 350 slides. */
const LIMITS = { endless: undefined, '5x5': 2000 };

describe('a usual game’s link', () => {
  for (const game of TESTED)
    it(`is under 1,000 characters in ${game.id}`, () => {
      for (const { id: mode } of game.modes) {
        const limit = mode in LIMITS ? LIMITS[mode] : 1000;
        if (!limit) continue;
        const { replay } = usualGame(game.id, mode, 'a1b2c3d4e5');
        const race = codeOf(game, { name: 'Alexandra', deal: replay.deal, replay });
        expect((ADDRESS + formatRoute({ game, race })).length, mode).to.be.below(limit);
      }
    });
});
