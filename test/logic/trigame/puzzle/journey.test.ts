// The committed levels, proved over the real rules.
import { expect } from 'chai';
import { Random } from '../../../../src/logic/core/Random';
import { DIRECTIONS } from '../../../../src/logic/geometry/direction';
import { ALL_LEVELS, chapterOf, isTutorial, JOURNEY } from '../../../../src/logic/journey/levels';
import { advise, MOST_POSITIONS } from '../../../../src/logic/trigame/puzzle/advise';
import { cellsWith, FIXTURES } from '../../../../src/logic/trigame/puzzle/fixtures';
import { Puzzle } from '../../../../src/logic/trigame/puzzle/Puzzle';
import { explore } from '../../../../tools/levels/trigame/graph';
import { chanceOfPar, CYCLES, cycleWinsInPar } from '../../../../tools/levels/trigame/players';
import { without } from '../../../../tools/levels/trigame/without';
import { dealt } from '../../../kits';
import { copyOf, fewestMoves } from './puzzles';

const has = (type) => (events) => events.some((event) => event.type === type);

/** Whether a move makes use of each fixture. */
const USES = {
  rocks: (events, before, direction) =>
    JSON.stringify(events) !==
    JSON.stringify(copyOf({ state: without(before.state, 'rocks') }).play(direction)),
  turntables: has('turned'),
  ice: has('thawed'),
  queue: has('appeared'),
};

const open = (level) => dealt('trigame', { mode: JOURNEY, seed: '', parameters: { level: String(level) } });

describe("TriGame's Journey", () => {
  for (const level of ALL_LEVELS) {
    const fixture = FIXTURES[chapterOf(level) - 1];

    describe(`level ${level}`, () => {
      let positions;
      before(() => (positions = explore(open(level).rules.state)));

      it('has an exact par, which earns three stars', () => {
        const session = open(level);
        const { par, solution } = session.content.level;
        expect(fewestMoves(session.rules, par)).to.equal(par);
        for (const move of solution) session.play(move);
        expect([session.rules.outcome, session.stars]).to.eql(['won', 3]);
      });

      if (fixture)
        it(`needs its ${fixture}`, () => {
          const { rules } = open(level);
          const avoids = (...move) => !USES[fixture](...move);
          expect(fewestMoves(rules, rules.par, avoids), 'unused').to.equal(Infinity);
          expect(fewestMoves(new Puzzle(without(rules.state, fixture)), rules.par), 'taken away').to.equal(
            Infinity,
          );
        });

      it('has no fixture from a later chapter', () => {
        const { state } = open(level).rules;
        expect(FIXTURES.slice(chapterOf(level)).flatMap((later) => cellsWith(state, later))).to.eql([]);
      });

      it('has few enough positions for the advice to be exact in each', () => {
        expect(positions).to.have.length.of.at.most(MOST_POSITIONS);
      });

      it('is won by following the advice, after any slips', () => {
        const random = Random.stream(String(level), 'slips');
        for (const slips of [0, 3, 8]) {
          const session = open(level);
          for (let slip = 0; slip < slips; slip++) session.play(random.pick(DIRECTIONS));
          for (let step = 0; step < 60 && !session.rules.outcome; step++) {
            const advice = advise(session.rules.state);
            if (advice === 'undo') session.undo();
            else session.play(advice);
          }
          expect(session.rules.outcome).to.equal('won');
          if (slips === 0) expect(session.rules.score).to.equal(session.rules.par);
        }
      });

      if (isTutorial(level))
        it('has no dead end', () => {
          expect(positions.filter(({ toWin }) => toWin === Infinity)).to.eql([]);
        });
      else
        it('gives three stars to under 2% of random tries, and to no cycle of the arrows', () => {
          const [start] = positions;
          expect(chanceOfPar(start)).to.be.below(0.02);
          expect(CYCLES.filter((cycle) => cycleWinsInPar(start, cycle))).to.eql([]);
        });
    });
  }

  it('never repeats a solution', () => {
    const solutions = ALL_LEVELS.map((level) => open(level).content.level.solution.join());
    expect(new Set(solutions).size).to.equal(solutions.length);
  });
});
