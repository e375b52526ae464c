import { expect } from 'chai';
import fs from 'node:fs';
import sharp from 'sharp';
import games from '../../src/games/collection';
import { boardsOf } from '../../src/logic/leaderboards/boards';
import { outlineOf } from '../../tools/art/borrowed';
import { drawCover } from '../../tools/art/covers/cover';
import { coverOf, makeCovers } from '../../tools/package/covers';
import { listing } from '../../tools/package/listing/listing';
import { momentsOf } from '../../tools/package/moments';
import { titleOf } from '../../tools/package/portalAbout';
import { PORTALS } from '../../tools/package/portals';

const yandex = PORTALS.find(({ id }) => id === 'yandex');
const EDITIONS = [undefined, ...games.map(({ id }) => id)];

describe('covers', function () {
  this.timeout(60000);

  it('come opaque, at a portal’s sizes, and in each of its languages where they have a title', async () => {
    const covers = [
      [85, 50],
      [32, 32, 'untitled'],
    ];
    const files = await makeCovers({ ...yandex, covers }, 'taquin');
    expect(files).to.have.keys(
      'yandex-cover-85x50.png',
      'yandex-cover-85x50-ru.png',
      'yandex-cover-32x32.png',
    );
    for (const [name, file] of Object.entries(files)) {
      const { width, height, channels, format } = await sharp(file).metadata();
      expect([name.includes(`${width}x${height}`), channels, format]).to.eql([true, 3, 'png']);
    }
    expect(files['yandex-cover-85x50.png']).not.to.eql(files['yandex-cover-85x50-ru.png']);
  });

  it('keep each title whole, off the edges and out of the top left corner', async () => {
    const shapes = PORTALS.flatMap(({ covers, languages }) =>
      covers.flatMap(([width, height, untitled]) =>
        untitled
          ? []
          : languages.map((language) => [Math.round(width / 10), Math.round(height / 10), language]),
      ),
    );
    for (const game of EDITIONS) {
      for (const [width, height, language] of shapes) {
        const title = await titleOf(game, language);
        const bare = { ...coverOf(game), scene: () => '' };
        const pixels = await drawCover(bare, width, height, title).greyscale().raw().toBuffer();
        const inked = [...pixels.keys()]
          .filter((index) => pixels[index] > 100)
          .map((index) => [((index % width) + 0.5) / width, (Math.floor(index / width) + 0.5) / height]);
        const stray = inked.filter(([x, y]) => Math.min(x, y, 1 - x, 1 - y) < 0.03 || (x < 0.25 && y < 0.15));
        expect(inked.length / pixels.length, title).to.be.above(0.015);
        expect(stray, `${title} at ${width}×${height}`).to.eql([]);
      }
    }
  });

  it('have a letter for every one in a title', async () => {
    const missing = ['字', 'ꙮ'].map((letter) => outlineOf(letter, 100).d);
    for (const game of EDITIONS)
      for (const language of yandex.languages)
        for (const letter of (await titleOf(game, language)).replaceAll(' ', ''))
          expect(missing, letter).not.to.include(outlineOf(letter, 100).d);
  });

  it('fill the picture with a scene of their own', async () => {
    const seen = new Set();
    for (const game of EDITIONS) {
      const pixels = await drawCover(coverOf(game), 38, 20).raw().toBuffer();
      const unpainted = [...Array(38 * 20).keys()].filter((index) => pixels.readUIntBE(index * 3, 3) === 0);
      expect(unpainted, game).to.eql([]);
      seen.add(pixels.toString('hex'));
    }
    expect(seen.size).to.equal(EDITIONS.length);
  });

  it('include a light preview for links', async () => {
    const file = fs.readFileSync('assets/shared/preview.jpg');
    expect(await sharp(file).metadata()).to.include({ width: 1200, height: 630, format: 'jpeg' });
    expect(file.length).to.be.below(120_000);
  });
});

describe('a portal’s text', function () {
  this.timeout(60000);

  /** Yandex's, which are the tightest known, and so are held everywhere. */
  const LENGTHS = {
    Title: [1, 50],
    'Short description': [1, 70],
    Description: [100, 1000],
    'How to play': [100, 1000],
    Controls: [100, 1000],
    'SEO description': [50, 160],
  };

  for (const game of EDITIONS) {
    it(`fills each box within its limits, and is true of ${game ?? 'the collection'}`, async () => {
      for (const portal of PORTALS) {
        const text = await listing(portal, game);
        const boxes = text
          .split(/^== /m)
          .map((section) => /^(.+) \((\w+)\) ==\n\n([^]+?)\n+$/.exec(section))
          .filter((found) => found && found[1] in portal.form);
        expect(boxes).to.have.length(Object.keys(portal.form).length * portal.languages.length);
        for (const [, label, language, body] of boxes) {
          expect(body.length, `${portal.id}: ${body}`).to.be.within(...LENGTHS[label]);
          if (label !== 'Title') expect(/[а-я]/.test(body), body).to.equal(language === 'Russian');
        }
        expect(text).to.include('model-made').and.include('Keyboard');
        expect(text).not.to.match(/Anagram Magic|Coin Chase|ghost|\bpac\b|призрак|анаграмм|undefined|NaN|#/i);
        expect(/Daily Five|Пятёрка дня/.test(text)).to.equal(!game);
        for (const each of games) {
          const isPacked = !game || game === each.id;
          expect(text.includes(await titleOf(each.id, 'en')), each.id).to.equal(isPacked);
          for (const { name } of boardsOf(each))
            expect(text.includes(name), name).to.equal(isPacked && portal === yandex);
        }
      }
    });
  }
});

describe('the moments for screenshots', function () {
  this.timeout(60000);

  it('are at least two for each game, and one of each for the collection, all after a move', () => {
    for (const { id } of games) {
      expect(momentsOf(id)).to.have.length.of.at.least(2);
      for (const { take, moves } of momentsOf(id)) {
        const { game, cues, rules } = take();
        const played = cues.slice(0, moves);
        expect(game).to.equal(id);
        expect(played).not.to.eql([]);
        if (rules.outcome) expect(played.length, id).to.be.below(cues.length);
      }
    }
    expect(momentsOf()).to.eql(games.map(({ id }) => momentsOf(id)[0]));
  });
});

describe('a game with no store material', () => {
  it('is told what to add', () => {
    expect(() => coverOf('chess')).to.throw('There is no cover for chess');
    expect(() => momentsOf('chess')).to.throw('There are no screenshots of chess');
  });
});
