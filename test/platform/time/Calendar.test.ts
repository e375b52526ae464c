import { expect } from 'chai';
import { mock } from 'node:test';
import { Calendar } from '../../../src/platform/time/Calendar';

describe('Calendar', () => {
  afterEach(() => mock.timers.reset());

  it('counts down to the next midnight, on days of 23 and 25 hours and where the clocks skip it', () => {
    const { TZ } = process.env;
    const hoursLeft = (zone, local) => {
      process.env.TZ = zone;
      return (
        Object.assign(new Calendar(), { now: () => ({ time: Date.parse(local) }) }).untilTomorrow() /
        3_600_000
      );
    };
    try {
      expect([
        hoursLeft('Europe/Skopje', '2027-01-05T00:00+01:00'),
        hoursLeft('Europe/Skopje', '2027-03-28T00:00+01:00'),
        hoursLeft('Europe/Skopje', '2027-10-31T00:00+02:00'),
        hoursLeft('America/Havana', '2027-03-13T23:00-05:00'),
      ]).to.eql([24, 23, 25, 1]);
    } finally {
      if (TZ === undefined) delete process.env.TZ;
      else process.env.TZ = TZ;
    }
  });

  it('tells of midnight as it passes, and of a clock that has been set, until its signal aborts', () => {
    mock.timers.enable({ apis: ['setTimeout'] });
    let time = Date.parse('2027-01-05T23:59:50+01:00');
    const calendar = Object.assign(new Calendar(), { now: () => ({ time, offset: 60 }) });
    const [told, listening] = [[], new AbortController()];
    const pass = (milliseconds, jump = 0) => {
      time += milliseconds + jump;
      mock.timers.tick(milliseconds);
    };
    calendar.onNewDay(() => told.push(calendar.today()), listening.signal);
    pass(10_000);
    pass(60_000);
    pass(60_000, 3 * 86_400_000);
    listening.abort();
    pass(86_400_000);
    expect(told).to.eql(['2027-01-06', '2027-01-09']);
  });
});
