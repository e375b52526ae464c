import { expect } from 'chai';
import fc from 'fast-check';
import { dayNumber, hardness, isDailyDeal, dailyDeal } from '../../../src/logic/daily/day';
import { weeksOf } from '../../../src/logic/daily/month';
import { addDays } from '../../../src/logic/records/dates';

const dateOf = (day) => new Date(day * 86_400_000).toISOString().slice(0, 10);

describe('the days of the Daily Five', () => {
  it('keep their numbers', () => {
    expect(['2026-11-29', '2026-11-30', '2027-01-01', '2028-03-01'].map(dayNumber)).to.eql([0, 1, 33, 458]);
  });

  it('follow one another, and grow harder from Monday to Sunday, as the calendar has them', () => {
    const check = (day, count) => {
      expect(addDays(dateOf(day), count)).to.equal(dateOf(day + count));
      expect(hardness(dateOf(day))).to.equal((new Date(dateOf(day)).getUTCDay() + 6) % 7);
    };
    const [days, counts] = [fc.integer({ min: -30_000, max: 200_000 }), fc.integer({ min: -400, max: 400 })];
    fc.assert(fc.property(days, counts, check), { seed: 1, numRuns: 2000 });
  });

  it('have a deal only if they exist', () => {
    const seeds = [
      '2028-02-29',
      '2027-02-29',
      '2027-13-01',
      '2027-00-10',
      '2027-01-00',
      '2027-1-1',
      'soon',
      '',
    ];
    expect(seeds.filter((seed) => isDailyDeal(dailyDeal(seed)))).to.eql(['2028-02-29']);
  });

  it('fall under their weekdays, whichever the week begins with', () => {
    const row = (month, firstWeekday, week) =>
      weeksOf(month, firstWeekday)
        .at(week)
        .map((date) => date?.slice(-2) ?? '..')
        .join(' ');
    expect(row('2027-01', 0, 0)).to.equal('.. .. .. .. 01 02 03');
    expect(row('2027-01', 6, 0)).to.equal('.. .. .. .. .. 01 02');
    expect(row('2027-01', 6, 5)).to.equal('31 .. .. .. .. .. ..');
    expect(row('2028-02', 0, 4)).to.equal('28 29 .. .. .. .. ..');
  });
});
