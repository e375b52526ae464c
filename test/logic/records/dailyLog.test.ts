import { expect } from 'chai';
import fc from 'fast-check';
import { mergeDailyLogs, starsOfDay } from '../../../src/logic/records/dailyLog';
import { epochDay } from '../../../src/logic/records/dates';
import { streak } from '../../../src/logic/records/streak';

/** From a local time with its offset, such as 2027-03-28T09:00+02:00. */
function moment(local) {
  const [, sign, hours] = /([+-])(\d\d):00$/.exec(local);
  return { time: Date.parse(local), offset: Number(sign + hours) * 60 };
}
const attempt = (local, score = 1) => ({
  outcome: 'won',
  score,
  ticks: 1,
  helped: false,
  endedAt: moment(local).time,
  offset: moment(local).offset,
});
const withAttempt = (log, date, game, result) => mergeDailyLogs(log, { [date]: { [game]: result } });
const played = (...times) =>
  times.reduce((log, local) => withAttempt(log, local.slice(0, 10), 'taquin', attempt(local)), {});

describe('Daily Five', () => {
  it('the first attempt counts', () => {
    const first = played('2027-01-01T10:00+01:00');
    expect(withAttempt(first, '2027-01-01', 'taquin', attempt('2027-01-01T11:00+01:00', 99))).to.eql(first);
  });

  it('the streak is the days in a row up to today or yesterday, and a missed day ends it', () => {
    const log = played('2026-12-28T10:00+01:00', '2026-12-31T23:59+01:00', '2027-01-01T00:01+01:00');
    const on = (local) => streak(log, moment(local));
    expect([on('2027-01-01T12:00+01:00'), on('2027-01-02T23:59+01:00'), on('2027-01-03T00:00+01:00')]).to.eql(
      [2, 2, 0],
    );
    expect(streak({}, moment('2027-01-01T12:00+01:00'))).to.equal(0);
  });

  it('a game finished after midnight counts for the day that it was dealt on', () => {
    const log = withAttempt(
      played('2027-01-01T10:00+01:00'),
      '2027-01-02',
      'maze',
      attempt('2027-01-03T00:10+01:00'),
    );
    expect(streak(log, moment('2027-01-03T00:11+01:00'))).to.equal(2);
  });

  it('days of 23 and 25 hours do not break it', () => {
    const spring = played('2027-03-27T00:10+01:00', '2027-03-28T23:50+02:00', '2027-03-29T00:10+02:00');
    const autumn = played('2027-10-30T00:05+02:00', '2027-10-31T23:55+01:00');
    expect([
      streak(spring, moment('2027-03-29T08:00+02:00')),
      streak(autumn, moment('2027-11-01T23:59+01:00')),
    ]).to.eql([3, 2]);
  });

  it('nor does a flight that skips a date, or one that goes back a date', () => {
    const skipped = played('2027-05-01T22:00-10:00', '2027-05-03T09:00+12:00');
    expect(streak(skipped, moment('2027-05-03T10:00+12:00'))).to.equal(2);
    expect(streak(played('2027-05-01T22:00-10:00'), moment('2027-05-03T09:00+12:00'))).to.equal(1);
    expect(
      streak(played('2027-05-02T09:00+12:00', '2027-05-03T09:00+12:00'), moment('2027-05-02T20:00-10:00')),
    ).to.equal(2);
  });

  it('a day played while the clock was a year ahead neither ends it nor adds to it', () => {
    const log = played('2027-05-01T10:00+02:00', '2028-05-02T10:00+02:00', '2027-05-02T10:00+02:00');
    expect(streak(log, moment('2027-05-03T10:00+02:00'))).to.equal(2);
  });

  it('a day from the archive neither mends it, extends it, nor begins one', () => {
    const late = { ...attempt('2027-01-04T12:00+01:00'), late: true };
    const log = played('2027-01-01T10:00+01:00', '2027-01-03T10:00+01:00', '2027-01-04T10:00+01:00');
    const now = moment('2027-01-04T13:00+01:00');
    expect(streak(withAttempt(log, '2027-01-02', 'maze', late), now)).to.equal(2);
    expect(streak(withAttempt(log, '2027-01-03', 'maze', late), now)).to.equal(2);
    expect(streak(withAttempt({}, '2027-01-03', 'maze', late), now)).to.equal(0);
  });

  it('an attempt from the archive gives way only to an earlier one that was dealt on the day', () => {
    const day = (maze) => ({ '2027-01-02': { maze } });
    const late = day({ ...attempt('2027-01-04T12:00+01:00'), late: true });
    const [before, after] = ['02', '05'].map((date) => day(attempt(`2027-01-${date}T12:00+01:00`)));
    expect([mergeDailyLogs(late, before), mergeDailyLogs(before, late)]).to.eql([before, before]);
    expect(mergeDailyLogs(late, after)).to.eql(late);
  });

  it('a day’s total is of the games that have stars, and a day of release 1 has none', () => {
    const old = attempt('2027-01-02T12:00+01:00');
    const days = [
      {},
      { maze: old },
      { maze: { ...old, stars: 0 } },
      { maze: old, spot: { ...old, stars: 2 } },
    ];
    expect(days.map(starsOfDay)).to.eql([undefined, undefined, 0, 2]);
  });

  it('counts days as the calendar does', () => {
    const isRight = (day) => epochDay(new Date(day * 86_400_000).toISOString().slice(0, 10)) === day;
    fc.assert(fc.property(fc.integer({ min: 0, max: 200_000 }), isRight), { seed: 1, numRuns: 2000 });
  });
});
