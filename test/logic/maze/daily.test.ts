import { expect } from 'chai';
import { createHash } from 'node:crypto';
import { dailyDeal, FIRST_DAY, hardness } from '../../../src/logic/daily/day';
import { dailyLevel } from '../../../src/logic/maze/daily/dailyLevel';
import { tourSteps } from '../../../src/logic/maze/daily/tour';
import { parseMaze } from '../../../src/logic/maze/parseMaze';
import { addDays } from '../../../src/logic/records/dates';
import { dealt, resumed } from '../../kits';
import { solve } from './solve';

const DATES = Array.from({ length: 365 }, (_, day) => addDays(FIRST_DAY, day));
const PIECES = { streams: /[UDLR]/, gates: /S/, burrows: /7/, sleepers: /Z/, echo: /E/ };

describe('Coin Chase’s daily', () => {
  let year;
  before(() => {
    year = DATES.map((date) => {
      const level = dailyLevel(date);
      const walls = level.rows.map((row) => row.replace(/[^B]/g, ' '));
      return { date, ...level, walls, maze: parseMaze(level.rows.join('\n')) };
    });
  });

  it('no two days of a year have the same walls', () => {
    expect(new Set(year.map(({ walls }) => walls.join())).size).to.equal(365);
  });

  it('each maze is its own mirror image, fits a phone, and has no dead end or open square', () => {
    for (const { date, walls, maze } of year) {
      expect(
        walls.map((row) => [...row].reverse().join('')),
        date,
      ).to.eql(walls);
      expect(Math.max(maze.width, maze.height), date).to.be.at.most(17);
      expect(
        maze.floor.filter((cell) => maze.ways(cell).length < 2),
        date,
      ).to.eql([]);
      const isSquare = (cell) =>
        [1, maze.width, maze.width + 1].every((step) => maze.stepsHome.has(cell + step));
      expect(maze.floor.filter(isSquare), date).to.eql([]);
    }
  });

  it('no chaser starts within six steps of the hero', () => {
    for (const { date, maze } of year)
      for (const nest of maze.cellsWith('1', '2', '3', '4'))
        expect(maze.stepsTo(maze.start).get(nest), date).to.be.above(6);
  });

  it('the time to beat is 45 to 90 seconds, and leaves a third more than a tour of the empty maze', () => {
    for (const { date, seconds, speed, maze } of year) {
      expect(seconds, date).to.be.within(45, 90);
      expect(seconds / ((tourSteps(maze) * 15) / speed), date).to.be.within(1.33, 1.6);
    }
  });

  it('Monday has no pieces and shows the plans, other days at most one kind, and a month has them all', () => {
    const kinds = year.map(({ maze }) => Object.keys(PIECES).filter((kind) => PIECES[kind].test(maze.cells)));
    year.forEach(({ date, plans }, day) => {
      expect(plans, date).to.equal(hardness(date) === 0);
      expect(kinds[day].length, date).to.be.at.most(plans ? 0 : 1);
    });
    expect([...new Set(kinds.slice(0, 28).flat())]).to.have.members(Object.keys(PIECES));
  });

  // `npm run bench:maze-daily` plays every day.
  it('a player with 250 ms reactions earns three stars on each weekday and with each piece', () => {
    for (const date of DATES.slice(0, 7)) {
      const session = dealt('maze', dailyDeal(date));
      for (const [ticks, key] of solve(session.rules.state)) {
        session.advance(ticks);
        session.play(key);
      }
      session.advance(360);
      expect([session.rules.outcome, session.stars], date).to.eql(['won', 3]);
    }
  });

  it('resumes, and ends by itself for a hero who stands still', () => {
    const session = resumed('maze', dealt('maze', dailyDeal(FIRST_DAY)).save);
    for (let life = 0; life < 3; life++) {
      session.play('left');
      session.advance(120 * 60);
    }
    expect([session.rules.outcome, session.stars]).to.eql(['lost', 0]);
  });

  it('deals on a clock that is set far back or on', () => {
    for (const date of ['1970-01-01', '2026-11-29', '2999-12-31'])
      expect(dealt('maze', dailyDeal(date)).rules.coinsLeft, date).to.be.above(60);
  });

  it('a date deals the same for good', () => {
    const levels = year.map(({ rows, speed, chaserSpeed, seconds }) => [rows, speed, chaserSpeed, seconds]);
    expect(createHash('sha256').update(JSON.stringify(levels)).digest('hex').slice(0, 16)).to.equal(
      '2d293a999ca28b4d',
    );
  });
});
