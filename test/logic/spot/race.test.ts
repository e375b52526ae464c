import { expect } from 'chai';
import { dailyDeal } from '../../../src/logic/daily/day';
import { Rival } from '../../../src/logic/race/Rival';
import { standingOf, tallyOf } from '../../../src/logic/race/standing';
import { compareKeys } from '../../../src/logic/helpers/compareKeys';
import { KITS } from '../../kits';
import { definition } from './kit';
import { finds, scripted } from './scripted';

const standing = (session) => standingOf(KITS.spot, session.save.deal, tallyOf(session));
const beats = (deal, one, other) =>
  compareKeys(standing(scripted(one, deal)), standing(scripted(other, deal))) < 0;

describe('a race in Spot', () => {
  it('shows a count or points, and no place', () => {
    const shown = (mode) => definition.progress(scripted(finds(2, 1), { mode }).rules);
    expect(['classic', 'marathon'].map(shown)).to.eql([{ count: 2, of: 5 }, { count: 300 }]);
  });

  it('goes to points where the mode pays for time left, and elsewhere to stars and then speed', () => {
    const [careful, hasty] = [
      [3, ...finds(5, 1)],
      ['wrong', ...finds(5, 1)],
    ];
    const tuesday = dailyDeal('2026-12-01');
    const deals = [{ mode: 'classic' }, { mode: 'expert' }, { mode: 'relaxed' }, tuesday];
    expect(deals.map((deal) => beats(deal, careful, hasty))).to.eql([true, true, false, false]);
    expect(beats(tuesday, hasty, careful)).to.equal(true);
    expect(beats(tuesday, careful, ['wrong', ...hasty])).to.equal(true);
    expect(beats(tuesday, [...finds(2, 9), 200], ['find', 200])).to.equal(true);
    expect(beats({ mode: 'marathon' }, [...finds(2, 1), 200], [...finds(2, 9), 'giveUp'])).to.equal(true);
  });

  it('gives no lead for the time that a marathon’s picture took to come', () => {
    const { content, replay } = scripted([...finds(3, 1), 30, 'next', 2, 'find', 'giveUp'], {
      mode: 'marathon',
    });
    const rival = new Rival(definition, content, replay);
    expect([4, 5].map((seconds) => rival.at({ ticks: seconds * 60, elapsed: 6000 }).score)).to.eql([
      600, 1000,
    ]);
  });
});
