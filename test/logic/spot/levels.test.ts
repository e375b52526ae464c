import { expect } from 'chai';
import { Problem } from '../../../src/logic/core/Problem';
import { Random } from '../../../src/logic/core/Random';
import { ALL_LEVELS, isTutorial, levelsOf, readLevel } from '../../../src/logic/journey/levels';
import { blendAt, levelSchema } from '../../../src/logic/spot/level';
import { tapBlindly } from '../../../tools/bench/spotPlayers';
import { dealt } from '../../kits';
import { levelAt, picksOf, PICTURES } from './kit';

const open = (level, seed = 'a') =>
  dealt('spot', { mode: 'journey', seed, parameters: { level: String(level) } });
const MISS = { type: 'pick', x: -100, y: -100 };

function finish(session, { misses = 0, seconds = 0 }) {
  for (let miss = 0; miss < misses; miss++) session.play(MISS);
  session.advance(seconds * 60);
  for (const move of picksOf(session.rules.state)) session.play(move);
  return session.stars;
}

describe('Spot’s Journey', () => {
  it('a bot that misses once and takes five seconds a find earns three stars on every level, over 25 seeds', () => {
    for (const level of ALL_LEVELS) {
      const deals = new Set();
      for (let seed = 0; seed < 25; seed++) {
        const session = open(level, String(seed));
        const { differences } = levelAt(level);
        expect(finish(session, { misses: 1, seconds: 5 * differences }), `level ${level}`).to.equal(3);
        expect(session.rules).to.include({ outcome: 'won', found: differences });
        deals.add(
          session.rules.state.differences
            .map(({ change }) => change)
            .sort()
            .join(),
        );
      }
      expect(deals.size, `different deals of level ${level}`).to.be.at.least(10);
    }
  }).timeout(20_000);

  it('past the tutorial, blind taps earn three stars in under 2% of tries', () => {
    for (const level of ALL_LEVELS.filter((each) => !isTutorial(each))) {
      const lucky = Array.from({ length: 100 }, (_, seed) => {
        const session = open(level, String(seed));
        tapBlindly(session, Random.stream(String(seed), 'taps'), seed % 2 === 0);
        return session.stars;
      }).filter((stars) => stars === 3);
      expect(lucky.length, `level ${level}`).to.be.below(2);
    }
  }).timeout(20_000);

  it('stars go by misses, and by the half and the quarter of the clock', () => {
    const { seconds } = levelAt(4);
    const stars = (play) => finish(open(4), play);
    expect([0, 1, 2, 3, 4].map((misses) => stars({ misses }))).to.eql([3, 3, 2, 2, 1]);
    const times = [seconds / 2, seconds / 2 + 1, seconds * 0.75, seconds * 0.75 + 1, seconds];
    expect(times.map((time) => stars({ seconds: time }))).to.eql([3, 2, 2, 1, 0]);
    const hinted = open(4);
    hinted.play({ type: 'hint' });
    expect(finish(hinted, {})).to.equal(2);
  });

  it('the tutorial cannot be lost', () => {
    for (const level of [1, 2, 3]) {
      const session = open(level);
      expect(session.play({ type: 'giveUp' })).to.have.property('refused');
      for (let miss = 0; miss < 50; miss++) {
        session.play(MISS);
        session.advance(600);
      }
      expect([finish(session, {}), session.rules.outcome]).to.eql([1, 'won']);
    }
  });

  it('each chapter keeps to its idea, and the levels use every picture', () => {
    const [first, second, mirrored, dark, turning] = [0, 1, 2, 3, 4].map((chapter) =>
      levelsOf(chapter).map(levelAt),
    );
    for (const { differences } of first) expect(differences).to.be.within(3, 5);
    for (const { differences } of second) expect(differences).to.be.within(6, 8);
    for (const level of mirrored) expect(level).to.have.property('mirror');
    for (const level of dark) expect(level).to.have.property('torch');
    for (const level of turning) expect(level).to.have.property('turn');
    expect([...new Set(ALL_LEVELS.map((level) => levelAt(level).picture))]).to.have.members(PICTURES);
  });

  it('a turning picture reaches both copies, and at its quickest changes by under a hundredth a tick', () => {
    const blends = Array.from({ length: 721 }, (_, tick) => blendAt(tick, 3));
    expect([0, 180, 360, 540].map((tick) => blends[tick])).to.eql([0, 1, 0, 1]);
    expect(Math.max(...blends.slice(1).map((blend, tick) => Math.abs(blend - blends[tick])))).to.be.below(
      0.01,
    );
  });

  it('a damaged level names its field', () => {
    for (const [place, value] of Object.entries({
      picture: 'moon',
      differences: 9,
      subtlety: 'x',
      turn: 1,
      torhc: 200,
    })) {
      const file = JSON.stringify(ALL_LEVELS.map(() => ({ ...levelAt(5), [place]: value })));
      expect(() => readLevel(file, 5, levelSchema(PICTURES))).to.throw(Problem, `"place":"${place}"`);
    }
  });
});
