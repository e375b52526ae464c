import { expect } from 'chai';
import { mock } from 'node:test';
import { Calendar } from '../../../src/platform/time/Calendar';

describe('Calendar', () => {
  afterEach(() => mock.timers.reset());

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
