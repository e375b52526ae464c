import { expect } from 'chai';
import * as v from 'valibot';
import { Random } from '../../../src/logic/core/Random';
import { ALL_LEVELS, readLevel } from '../../../src/logic/journey/levels';
import { Journey, mergeProgress } from '../../../src/logic/journey/progress';

const won = (stars, levels) => Object.fromEntries(levels.map((level) => [level, { stars }]));

describe('a Journey', () => {
  it('levels open in order, past a skipped one too', () => {
    const journey = new Journey({
      1: { stars: 1 },
      2: { stars: 0, skipped: true },
      3: { stars: 0, tries: ['a'] },
    });
    expect(ALL_LEVELS.filter((level) => journey.isOpen(level))).to.eql([1, 2, 3]);
    expect(journey).to.include({ nextLevel: 3, passed: 2 });
  });

  it('a level won from a link keeps its stars, and does not move the player on', () => {
    const journey = new Journey(won(3, [20]));
    expect([journey.nextLevel, journey.starsIn(), journey.isOpen(20), journey.isOpen(19)]).to.eql([
      1,
      3,
      true,
      false,
    ]);
  });

  it('after the last level comes the first that lacks a star, and then none', () => {
    expect(new Journey({ ...won(3, ALL_LEVELS), 7: { stars: 2 } }).nextLevel).to.equal(7);
    expect(new Journey(won(3, ALL_LEVELS)).nextLevel).to.equal(undefined);
  });

  it('three different tries allow a skip, except of the last level', () => {
    const after = (level, ids) =>
      new Journey(
        ids.reduce((all, id) => mergeProgress(all, { [level]: { stars: 0, tries: [id] } }), {}),
      ).canSkip(level);
    expect([after(5, ['a', 'b', 'b']), after(5, ['a', 'b', 'c']), after(40, ['a', 'b', 'c'])]).to.eql([
      false,
      true,
      false,
    ]);
  });

  it('progress merges to the best stars, in any order and any number of times', () => {
    const random = Random.stream('journey', 'progress');
    const entry = () =>
      random.pick([
        { stars: 1 + random.below(3) },
        { stars: 0, skipped: true },
        { stars: 0, tries: [random.pick([...'abcde'])] },
      ]);
    const any = () =>
      Object.fromEntries([1, 2, 3, 4].filter(() => random.below(4)).map((level) => [level, entry()]));
    for (let round = 0; round < 200; round++) {
      const all = [any(), any(), any(), any(), any()];
      const merged = all.reduce(mergeProgress, {});
      expect(random.shuffled([...all, ...all]).reduce(mergeProgress, {})).to.eql(merged);
      for (const level of [1, 2, 3, 4])
        expect(new Journey(merged).starsOf(level)).to.equal(
          Math.max(...all.map((each) => each[level]?.stars ?? 0)),
        );
    }
  });
});

describe('a file of levels', () => {
  const schema = v.object({ par: v.number() });
  const text = JSON.stringify(ALL_LEVELS.map((par) => ({ par: par === 7 ? 'seven' : par })));

  it('names a damaged level and the place in it, and still gives the others', () => {
    expect(() => readLevel(text, 7, schema)).to.throw('levelDamaged {"level":7,"place":"par"}');
    expect(readLevel(text, 8, schema)).to.eql({ par: 8 });
  });

  it('is refused when it is cut short, is no list, or lacks a level', () => {
    for (const damaged of [text.slice(0, 200), '{}', text.replace('{"par":1},', '')])
      expect(() => readLevel(damaged, 1, schema)).to.throw('levelsDamaged');
  });
});
