import { expect } from 'chai';
import { Problem } from '../../../src/logic/core/Problem';
import { dailyDeal, FIRST_DAY, hardness } from '../../../src/logic/daily/day';
import { addDays } from '../../../src/logic/records/dates';
import { BOOK_LENGTH, dailyLevel } from '../../../src/logic/trigame/daily/book';
import { fixturesOf } from '../../../src/logic/trigame/puzzle/fixtures';
import { bestMoves, explore } from '../../../tools/levels/trigame/graph';
import { measure } from '../../../tools/levels/trigame/measure';
import { dealt, resumed } from '../../kits';
import { BOOK } from './kit';
import { fewestMoves } from './puzzle/puzzles';

const open = (date) => dealt('trigame', dailyDeal(date));
const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

/** Whether some win in par never goes more than four moves without a join, which is all that a person can steer by. */
const joinsOften = (node, quiet = 0) =>
  quiet <= 4 &&
  (node.toWin === 0 ||
    bestMoves(node).some(([, next]) => joinsOften(next, next.pieces < node.pieces ? 0 : quiet + 1)));

describe('TriGame’s daily puzzle', () => {
  describe('over a year', function () {
    this.timeout(60_000);
    let year;
    const on = (weekday) => year.filter(({ date }) => hardness(date) === weekday);
    before(() => {
      year = Array.from({ length: 366 }, (_, day) => {
        const date = addDays(FIRST_DAY, day);
        const { state } = open(date).rules;
        return { date, state, start: explore(state)[0], ...measure(state, 6) };
      });
    });

    it('has an exact par by the real rules, which earns three stars', () => {
      for (const { date, state, solution } of year) {
        const session = open(date);
        expect(fewestMoves(session.rules, state.par), date).to.equal(state.par);
        for (const move of solution) session.play(move);
        expect([session.rules.outcome, session.stars], date).to.eql(['won', 3]);
      }
    });

    it('can be followed, but is seldom won in par by chance and never by a cycle of the arrows', () => {
      for (const { date, random, cycles, start } of year) {
        expect(random, date).to.be.below(0.02);
        expect(cycles, date).to.equal(0);
        expect(joinsOften(start), date).to.equal(true);
      }
    });

    it('has one idea on each weekday after Monday, and two at the weekend', () => {
      const ideas = (weekday) => [...new Set(on(weekday).map(({ state }) => fixturesOf(state).join()))];
      expect([0, 1, 2, 3, 4].map(ideas)).to.eql([[''], ['rocks'], ['turntables'], ['ice'], ['queue']]);
      for (const weekday of [5, 6])
        expect(ideas(weekday).map((pair) => pair.split(',').length)).to.eql([2, 2, 2, 2]);
    });

    it('grows longer each day of the week, and harder for a fallible player', () => {
      const curve = (name) => [0, 1, 2, 3, 4, 5, 6].map((day) => mean(on(day).map((each) => each[name])));
      const [pars, wins] = [curve('par'), curve('wins')];
      pars.slice(1).forEach((par, day) => expect(par).to.be.above(pars[day]));
      expect(wins[0]).to.be.above(0.97);
      expect(Math.max(wins[5], wins[6])).to.be.below(Math.min(...wins.slice(0, 5)));
      expect(wins[6]).to.be.below(0.75);
    });

    it('never repeats a board, and favours no first move', () => {
      const boards = year.map(({ state: { grid, turntables, entry, queue } }) =>
        JSON.stringify([grid, turntables, entry, queue]),
      );
      expect(new Set(boards).size).to.equal(year.length);
      for (const way of ['up', 'left', 'down', 'right'])
        expect(
          mean(year.map(({ start }) => Number(bestMoves(start).some(([move]) => move === way)))),
        ).to.be.within(0.2, 0.4);
    });
  });

  it('deals the same for good', () => {
    const dealOf = (date) => {
      const { rows, queue, par } = dailyLevel(BOOK, date);
      return `${rows.join('/')}|${queue}|${par}`;
    };
    expect(['2026-11-30', '2027-01-01', '2028-03-05'].map(dealOf)).to.eql([
      'TR . . BL/. Y . ./. . TR ./BL . . .||5',
      '. . ./+ BL BR/. . .|TL,BR,TL,TR|7',
      'X . *BL TR ./. . . BL ./. . . . ./. TR . . ./. BL *TR . X||9',
    ]);
  });

  it('comes round again turned, with the same par, and deals before the first day too', () => {
    const sunday = addDays(FIRST_DAY, 6);
    const laps = [-2, -1, 0, 1].map((lap) => dailyLevel(BOOK, addDays(sunday, lap * BOOK_LENGTH)));
    expect(new Set(laps.map(({ rows }) => rows.join())).size).to.equal(4);
    expect(new Set(laps.map(({ par }) => par)).size).to.equal(1);
  });

  it('refuses a book that is cut short, or whose board no longer has its par', () => {
    for (const book of ['', BOOK.slice(0, 900), BOOK.replace(/^\d/, '9'), BOOK.replace('.', '?')])
      expect(() => dailyLevel(book, FIRST_DAY)).to.throw(Problem);
  });

  it('gives three stars after an undo, and two after a hint', () => {
    const starsAfter = (help) => {
      const session = open(FIRST_DAY);
      const { solution } = session.content.level;
      help(session, solution);
      for (const move of solution) session.play(move);
      return session.stars;
    };
    expect(starsAfter((session, [first]) => session.play(first) && session.undo())).to.equal(3);
    expect(starsAfter((session) => session.takeHint())).to.equal(2);
  });

  it('can be given up, for no stars, whereas a level cannot', () => {
    const session = resumed('trigame', open(FIRST_DAY).save);
    session.play('end');
    expect([session.rules.outcome, session.stars, session.canUndo]).to.eql(['lost', 0, false]);
    const level = dealt('trigame', { mode: 'journey', seed: '', parameters: { level: '9' } });
    expect(level.play('end')).to.have.property('refused');
  });
});
