import { expect } from 'chai';
import { existsSync, readdirSync } from 'node:fs';
import * as v from 'valibot';
import { Random } from '../../../src/logic/core/Random';
import { dailyDeal } from '../../../src/logic/daily/day';
import { pictureOfTheDay } from '../../../src/logic/daily/pictureOfTheDay';
import { dailyLevel } from '../../../src/logic/taquin/daily/dailyLevel';
import { dailyLimitsFor, LevelSchema, openingOf } from '../../../src/logic/taquin/level';
import { solveLevel } from '../../../src/logic/taquin/solveLevel';
import { rowByRow } from '../../../tools/levels/taquin/rowByRow';
import { dealt, resumed } from '../../kits';
import { solutionOf } from './kit';

/** From a Monday. */
const DATES = Array.from({ length: 371 }, (_, day) =>
  new Date(Date.UTC(2026, 10, 30 + day)).toISOString().slice(0, 10),
);
const YEAR = DATES.map(dailyLevel);
const onWeekday = (weekday) => YEAR.filter((_, day) => day % 7 === weekday);
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const daily = (date) => dealt('taquin', dailyDeal(date));

/** Textbook IDA* on the level's own text, which shares nothing with the game's searches and does not read `par`. */
function fewestMoves({ rows }) {
  const grid = rows.map((row) => row.split(' ').map(Number));
  const width = grid[0].length;
  const away = (tile, x, y) =>
    tile ? Math.abs(x - ((tile - 1) % width)) + Math.abs(y - Math.floor((tile - 1) / width)) : 0;
  const solves = (x, y, bound, left, lastX, lastY) =>
    bound === 0 ||
    (bound <= left &&
      [
        [x + 1, y],
        [x - 1, y],
        [x, y + 1],
        [x, y - 1],
      ].some(([nextX, nextY]) => {
        // A pin is NaN.
        const tile = grid[nextY]?.[nextX];
        if (!tile || (nextX === lastX && nextY === lastY)) return false;
        [grid[y][x], grid[nextY][nextX]] = [tile, 0];
        const found = solves(
          nextX,
          nextY,
          bound + away(tile, x, y) - away(tile, nextX, nextY),
          left - 1,
          x,
          y,
        );
        [grid[y][x], grid[nextY][nextX]] = [0, tile];
        return found;
      }));
  const bound = grid.flatMap((row, y) => row.map((tile, x) => away(tile, x, y))).reduce((a, b) => a + b);
  const y = grid.findIndex((row) => row.includes(0));
  for (let limit = bound; ; limit++) if (solves(grid[y].indexOf(0), y, bound, limit)) return limit;
}

describe('A year of daily Taquins', function () {
  this.timeout(30_000);

  it('has a true par each day, which earns three stars', () => {
    for (const [day, level] of YEAR.entries()) {
      expect(v.is(LevelSchema, level), DATES[day]).to.equal(true);
      expect(fewestMoves(level), DATES[day]).to.equal(level.par);
      const session = daily(DATES[day]);
      for (const move of solutionOf(level)) session.play(move);
      expect([session.rules.outcome, session.stars]).to.eql(['won', 3]);
    }
  });

  it('grows from a small board on Monday to a large one at the weekend', () => {
    const week = [0, 1, 2, 3, 4, 5, 6].map(onWeekday);
    const sizes = week.map((levels) => [...new Set(levels.map((level) => openingOf(level).tiles.length))]);
    expect(sizes).to.eql([[9], [9], [12], [12], [16], [16], [16]]);
    const pars = week.map((levels) => mean(levels.map(({ par }) => par)));
    for (let day = 1; day < 7; day++) expect(pars[day]).to.be.above(pars[day - 1] + 1);
    expect(YEAR.filter(({ rows }) => rows.join().includes('#'))).to.eql(week[4]);
  });

  it('hardly ever repeats a board, and rests a picture for 25 days', () => {
    expect(new Set(YEAR.map(({ rows }) => rows.join())).size).to.be.at.least(360);
    const folders = readdirSync('assets/pictures');
    for (const [day, { picture }] of YEAR.entries()) {
      expect(
        folders.some((folder) => existsSync(`assets/pictures/${folder}/${picture}/square.avif`)),
      ).to.equal(true);
      expect(YEAR.slice(day + 1, day + 25).map((later) => later.picture)).not.to.include(picture);
    }
  });

  it('never has the picture in which that day hides its differences', () => {
    expect(DATES.filter((date, day) => YEAR[day].picture === pictureOfTheDay(date))).to.eql([]);
  });

  it('gives two stars on most days to a careless player of the usual method, and three on few', () => {
    const random = Random.stream('daily', 'player');
    const stars = YEAR.slice(0, 70).map((level, day) => {
      const session = daily(DATES[day]);
      for (const tile of rowByRow(openingOf(level), 0.15, random)) session.play(tile);
      expect(session.rules.outcome).to.equal('won');
      return session.stars;
    });
    expect(stars.filter((each) => each >= 2).length).to.be.above(56);
    expect(stars.filter((each) => each === 3).length).to.be.within(1, 21);
  });

  it('has a hint for a player who is thoroughly lost', () => {
    const random = Random.stream('daily', 'lost');
    for (const [day, level] of YEAR.slice(0, 28).entries()) {
      const { rules } = daily(DATES[day]);
      while (rules.score < 300 && !rules.outcome) rules.play(random.pick(rules.state.tiles));
      for (const tile of solveLevel(level, rules.state.tiles) ?? []) rules.play(tile);
      expect(rules.outcome, DATES[day]).to.equal('won');
    }
  });
});

describe('A daily Taquin', () => {
  it('deals a date the same for good, before day 1 too', () => {
    const dealOf = (date) => {
      const { picture, rows, par } = dailyLevel(date);
      return `${picture}: ${rows.join('/')} in ${par}`;
    };
    expect(['2027-01-01', '2027-01-04', '2031-06-15', '1999-12-31'].map(dealOf)).to.eql([
      'farm: # 3 11 #/6 2 7 12/5 13 8 15/10 9 14 0 in 22',
      'coral-reef: 5 6 1/2 7 3/4 0 8 in 13',
      'macedonia-square: 2 3 4 11/1 13 6 0/14 7 12 8/5 9 10 15 in 32',
      'funfair: # 3 7 #/0 2 14 10/5 6 15 8/9 13 12 11 in 23',
    ]);
  });

  it('gives three stars up to 1.5 × par, and two up to 4 ×', () => {
    expect(dailyLimitsFor(13)).to.eql({ three: 19, two: 52 });
    expect(daily('2027-01-04').rules.limits).to.eql({ three: 19, two: 52 });
  });

  it('can be given up, for no star, which a reload remembers', () => {
    const session = daily(DATES[0]);
    expect(session.play('giveUp')).to.eql([{ type: 'gaveUp' }]);
    const again = resumed('taquin', session.save);
    expect([again.rules.outcome, again.stars, again.canUndo]).to.eql(['lost', 0, false]);
  });

  it('is the only game that can be given up', () => {
    const classic = dealt('taquin', { mode: 'classic', seed: 'a', atOnce: false });
    expect(classic.play('giveUp')).to.eql({ refused: 'noTile' });
    expect(classic.rules.awaitsShuffle).to.equal(true);
  });
});
