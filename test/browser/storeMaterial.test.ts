import { expect } from 'chai';
import sharp from 'sharp';
import { momentsOf } from '../../tools/package/moments';
import { takeScreenshots } from '../../tools/package/screenshots';
import { packageOf } from './support/packages';

describe('a store’s screenshots', () => {
  it('show the package in play, in each language and both of Yandex’s shapes', async () => {
    const { files } = await packageOf('itch');
    const moment = { ...momentsOf('taquin')[0], moves: 1, seconds: 0.1 };
    const shots = await takeScreenshots(files, ['en', 'ru'], [moment]);
    const SIZES = { landscape: { width: 1920, height: 1080 }, portrait: { width: 810, height: 1440 } };
    expect(Object.keys(shots)).to.have.length(4);
    for (const [shape, size] of Object.entries(SIZES)) {
      const [english, russian] = ['en', 'ru'].map((language) =>
        sharp(shots[`screenshot-${language}-${shape}-1.jpg`]),
      );
      expect(await english.metadata()).to.include({ ...size, format: 'jpeg' });
      const [one, other] = await Promise.all(
        [english, russian].map((shot) => shot.greyscale().raw().toBuffer()),
      );
      // The words differ, and little else does.
      const differing = one.filter((value, index) => Math.abs(value - other[index]) > 60).length;
      expect(differing / one.length).to.be.within(0.002, 0.2);
    }
  });
});
