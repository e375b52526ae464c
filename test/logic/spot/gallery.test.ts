import { expect } from 'chai';
import { Problem } from '../../../src/logic/core/Problem';
import { Random } from '../../../src/logic/core/Random';
import { afterSeeing, categoryOf, nextPicture, pictureOf } from '../../../src/logic/spot/gallery';

const GALLERY = { finki: ['f'], nature: [...'abcde'], animals: [...'vwxyz'], skopje: ['s', 't'] };

describe('the choice of picture', () => {
  it('all five come before any repeats, and none twice running, with other categories in between', () => {
    const random = Random.stream('a', 'test');
    const shown = { nature: [], animals: [] };
    let seen = [];
    for (let game = 0; game < 400; game++) {
      const category = random.pick(['nature', 'animals']);
      const picture = nextPicture(GALLERY[category], seen, random);
      expect(picture).to.not.equal(shown[category].at(-1));
      shown[category].push(picture);
      // Twice, as when the game is resumed.
      seen = afterSeeing(GALLERY[category], afterSeeing(GALLERY[category], seen, picture), picture);
    }
    for (let round = 0; round < 150; round += 5)
      expect(shown.nature.slice(round, round + 5)).to.have.members(GALLERY.nature);
  });

  it('a category of one picture gives that one again', () => {
    expect(nextPicture(['f'], ['f'], Random.stream('a', 'test'))).to.equal('f');
  });

  it('the seed and the parameters alone decide a link’s picture', () => {
    const picture = (seed, parameters = {}) => pictureOf(GALLERY, { seed, parameters });
    const seeds = Array.from({ length: 200 }, (_, seed) => String(seed));
    expect(new Set(seeds.map((seed) => picture(seed))).size).to.equal(20);
    // This gallery's pictures are all new, and shift no seed.
    expect([...new Set(seeds.map((seed) => picture(seed, { category: 'nature' })))]).to.have.members([
      'autumn-wood',
      'flower-meadow',
      'mountain-lake',
      'night-camp',
      'sunset-beach',
    ]);
    expect(categoryOf(GALLERY, 'w')).to.equal('animals');
    expect(picture('a', { picture: 'w' })).to.equal('w');
    for (const wrong of [{ category: 'moon' }, { picture: 'q' }, { category: 'nature', picture: 'w' }])
      expect(() => picture('a', wrong)).to.throw(Problem);
  });
});
