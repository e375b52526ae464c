import { expect } from 'chai';
import * as v from 'valibot';
import { Random } from '../../../src/logic/core/Random';
import { dailyDeal, FIRST_DAY, hardness } from '../../../src/logic/daily/day';
import { addDays } from '../../../src/logic/records/dates';
import { dailyLevel } from '../../../src/logic/spot/daily';
import { levelSchema } from '../../../src/logic/spot/level';
import { playFallibly } from '../../../tools/bench/spotPlayers';
import { dealt } from '../../kits';
import { picksOf, PICTURES } from './kit';

const YEAR = Array.from({ length: 371 }, (_, day) => addDays(FIRST_DAY, day));
const open = (date) => dealt('spot', dailyDeal(date));
const changesIn = ({ rules }) => rules.state.differences.map(({ change }) => change);
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const byWeekday = (measure) =>
  [0, 1, 2, 3, 4, 5, 6].map((day) => mean(YEAR.filter((date) => hardness(date) === day).flatMap(measure)));

describe('a year of Spot’s dailies', () => {
  it('shows thirty pictures, each again after more than 25 days, and with none of its last changes', () => {
    const last = new Map();
    YEAR.forEach((date, day) => {
      const session = open(date);
      const before = last.get(session.content.id);
      last.set(session.content.id, { day, changes: changesIn(session) });
      if (!before) return;
      expect(day - before.day, date).to.be.within(26, 34);
      expect(changesIn(session).filter((change) => before.changes.includes(change))).to.eql([], date);
    });
    expect(last.size).to.equal(30);
  });

  it('is a sound level, which gives three stars for one miss and five seconds a find', () => {
    for (const date of [...YEAR, '1000-01-01', '1970-01-01', '9999-12-31']) {
      const session = open(date);
      const { differences } = v.parse(levelSchema(PICTURES), session.content.level);
      session.play({ type: 'pick', x: -100, y: -100 });
      session.advance(differences * 5 * 60);
      for (const move of picksOf(session.rules.state)) session.play(move);
      expect([session.rules.outcome, session.rules.found, session.stars], date).to.eql([
        'won',
        differences,
        3,
      ]);
    }
  });

  it('ends by itself within three minutes', () => {
    for (const date of YEAR.slice(0, 21)) {
      const session = open(date);
      session.advance(180 * 60);
      expect([session.rules.outcome, session.stars], date).to.eql(['lost', 0]);
    }
  });

  it('has each idea on a Wednesday and on a Saturday within three weeks, and on no other day', () => {
    for (const idea of ['mirror', 'torch', 'turn'])
      expect(
        YEAR.slice(0, 21)
          .filter((date) => dailyLevel(date)[idea])
          .map(hardness),
      ).to.have.members([2, 5]);
  });

  it('grows harder through the week: smaller changes, and fewer stars for the model of a player', () => {
    const pixels = byWeekday((date) => {
      const session = open(date);
      return session.content.changes
        .filter(({ id }) => changesIn(session).includes(id))
        .map((each) => each.pixels);
    });
    const stars = byWeekday((date) => {
      const session = open(date);
      playFallibly(session, Random.stream(date, 'player'));
      return session.stars;
    });
    for (const week of [pixels, stars]) {
      const [early, middle, weekend] = [week.slice(0, 2), week.slice(2, 5), week.slice(5)].map(mean);
      expect(middle).to.be.within(weekend * 1.1, early / 1.1);
    }
  }).timeout(20_000);

  it('deals a date the same for good, whatever changes a link names', () => {
    const dates = ['2026-11-30', '2027-01-02', '2027-01-10'];
    const shown = dates.map((date) => {
      const { rules, content } = dealt('spot', { ...dailyDeal(date), parameters: { diffs: 'abc' } });
      const changes = rules.state.differences.map(({ change, copy }) => `${change} ${copy}`);
      return `${Object.entries(content.level).flat().join(' ')}: ${changes.join(', ')}`;
    });
    expect(shown).to.eql([
      'picture autumn-wood differences 4 subtlety bold seconds 140: umbrella-recoloured 0, door-recoloured 0, owl-gone 0, lodger-swapped 0',
      'picture macedonia-square differences 6 subtlety fine seconds 180 turn 3: pigeon-mirrored 1, palace-window-part 0, soldier-gone 0, sword-part 0, balloons-count 0, far-lion-mirrored 0',
      'picture robotics-bench differences 8 subtlety faint seconds 180: spanner-gone 1, flag-part 1, cloud-gone 1, wink-part 0, battery-gone 1, chips-count 1, buttons-count 0, spokes-count 1',
    ]);
  });
});
