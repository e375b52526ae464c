// The proof of the forty levels in assets/taquin/levels.json.
import { expect } from 'chai';
import { readdirSync } from 'node:fs';
import { Random } from '../../../src/logic/core/Random';
import { ALL_LEVELS, isTutorial, levelsOf } from '../../../src/logic/journey/levels';
import { openingOf, routeOf } from '../../../src/logic/taquin/level';
import { Puzzle } from '../../../src/logic/taquin/Puzzle';
import { solve } from '../../../src/logic/taquin/solver';
import { Taquin } from '../../../src/logic/taquin/Taquin';
import { measure } from '../../../tools/levels/taquin/measures';
import { BLIND, earnsThreeStars } from '../../../tools/levels/taquin/players';
import { Prover } from '../../../tools/levels/taquin/Prover';
import { dealt } from '../../kits';
import { levelAt } from './kit';

const ARROWS = { U: 'up', L: 'left', D: 'down', R: 'right' };
/** A bare ring has no shorter way through its middle. It is there as a rest. */
const RING = 21;
const start = (number) =>
  dealt('taquin', { mode: 'journey', seed: '', parameters: { level: String(number) } });
const shortest = (opening) => new Prover(new Puzzle(opening)).shortestRoutes(opening.tiles);

describe('Taquin’s Journey', () => {
  for (const number of ALL_LEVELS)
    it(`level ${number} has an exact par, needs its pieces, and earns three stars`, () => {
      const level = levelAt(number);
      const opening = openingOf(level);
      const routes = shortest(opening);
      expect(routes).to.deep.include(routeOf(level));
      expect(measure(opening, routes)).to.include({
        par: level.par,
        needsPins: opening.layout.pins.length > 0 && number !== RING,
        needsTwins: level.goal !== undefined,
      });

      const session = start(number);
      for (const initial of level.solution) session.play(ARROWS[initial]);
      expect([session.rules.outcome, session.rules.score, session.stars]).to.eql(['won', level.par, 3]);
    }).timeout(20_000);

  it('the proof agrees with the free game’s solver, and finds no way from an impossible position', () => {
    for (const seed of ['a', 'b', 'c']) {
      const { layout, state } = new Taquin(Taquin.deal({ mode: '3x3', seed, parameters: {}, atOnce: true }));
      expect(shortest({ ...state, layout })[0]).to.have.length(solve(state.tiles, 3).length);
    }
    expect(shortest(openingOf({ rows: ['2 1 3', '4 # 6', '7 8 0'] }))).to.eql([]);
  });

  it('a pin that is not in the way, or twins that stay put, do not count as needed', () => {
    const opening = openingOf({ goal: ['V R R', 'G B y'], rows: ['# R R', '0 G B'] });
    expect(measure(opening, shortest(opening))).to.include({ needsPins: false, needsTwins: false });
  });

  it('each chapter keeps to its pieces and its range of par', () => {
    const facts = (chapter) => levelsOf(chapter).map(levelAt);
    const isPinned = ({ rows }) => rows.join().includes('#');
    for (const [chapter, least, most] of [
      [0, 1, 12],
      [1, 10, 22],
      [4, 16, 40],
    ])
      for (const { par } of facts(chapter)) expect(par).to.be.within(least, most);
    expect([...facts(0), ...facts(1)].filter((level) => isPinned(level) || level.goal)).to.eql([]);
    expect(facts(2).filter((level) => !isPinned(level) || level.goal)).to.eql([]);
    expect(facts(3).filter((level) => !level.goal)).to.eql([]);
    for (const level of facts(4)) expect([level.rows.length, openingOf(level).columns]).to.eql([4, 4]);
  });

  it('every picture exists, and none follows itself', () => {
    const pictures = readdirSync('assets/pictures').flatMap((group) =>
      readdirSync(`assets/pictures/${group}`),
    );
    ALL_LEVELS.map(levelAt).forEach(({ picture }, index, levels) => {
      if (picture)
        expect(picture)
          .to.be.oneOf(pictures)
          .and.not.equal(levels[index - 1]?.picture);
    });
  });

  for (const [name, player] of Object.entries(BLIND))
    it(`past the tutorial, ${name} arrows earn three stars in under 2% of tries at every level`, () => {
      const rate = (number) => {
        const [level, random] = [levelAt(number), Random.stream(String(number), name)];
        // Luck matters only where par is low.
        const tries = Array.from({ length: level.par <= 8 ? 500 : 60 });
        return tries.filter(() => earnsThreeStars(level, player(random))).length / tries.length;
      };
      expect(rate(1), 'the first level').to.be.above(0.1);
      for (const number of ALL_LEVELS)
        if (!isTutorial(number)) expect(rate(number), number).to.be.below(0.02);
    }).timeout(20_000);
});
