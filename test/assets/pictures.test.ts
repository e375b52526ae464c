import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from 'chai';
import sharp from 'sharp';
import * as v from 'valibot';
import { ChangeListSchema, LARGEST_RADIUS, PICTURE_HEIGHT, PICTURE_WIDTH, SMALL_SCALE, SUBTLE_PIXELS } from '../../src/logic/spot/picture';
import { LANGUAGES } from '../../src/logic/core/languages';
import { generatedPictures, PICTURES, scenes, SPOT } from '../../tools/pictures/generator/files';
import { CLEAR_STEP, COVER_BYTES, figures, PICTURE_BYTES, RENDITIONS } from '../../tools/pictures/generator/standard';

/** AVIF's alpha is lossy, so a transparent pixel can still move a channel this far, out of 255. */
const COMPRESSION_NOISE = 3;

/** What a link to Spot leaves of its 320 kB. */
const SMALL_BYTES = 100_000;

const decode = (file) => sharp(file).ensureAlpha().raw().toBuffer({ resolveWithObject: true });

/** A tile of plain sky has none. */
const LEAST_EDGES = 50;

/** For each tile but the gap, of 36 pixels a side: how many differ visibly from the one above or to the left. */
async function edgesByTile(square) {
  const [tile, side] = [36, 180];
  const grey = await sharp(square).resize(side).greyscale().raw().toBuffer();
  const edges = Array(25).fill(0);
  for (let y = 1; y < side; y++) {
    for (let x = 1; x < side; x++) {
      const place = y * side + x;
      const step = Math.max(Math.abs(grey[place] - grey[place - 1]), Math.abs(grey[place] - grey[place - side]));
      if (step >= 6) edges[Math.floor(y / tile) * 5 + Math.floor(x / tile)]++;
    }
  }
  return edges.slice(0, -1);
}

/** Draws a change's patch over the picture, as the game does, and measures what it alters. */
function applyPatch(picture, sheet, change, scale) {
  const [left, top, width, height, sheetLeft, sheetTop] = change.patch.map((value) => value * scale);
  let [clear, largestOutside] = [0, 0];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const under = ((top + row) * picture.info.width + left + column) * 4;
      const over = ((sheetTop + row) * sheet.info.width + sheetLeft + column) * 4;
      const opacity = sheet.data[over + 3] / 255;
      if (opacity === 0) continue;
      const [red, green, blue] = [0, 1, 2].map((channel) => Math.round((sheet.data[over + channel] - picture.data[under + channel]) * opacity));
      if (Math.abs(0.299 * red + 0.587 * green + 0.114 * blue) >= CLEAR_STEP) clear++;
      const distance = Math.hypot((left + column + 0.5) / scale - change.x, (top + row + 0.5) / scale - change.y);
      if (distance > change.radius) largestOutside = Math.max(largestOutside, Math.abs(red), Math.abs(green), Math.abs(blue));
    }
  }
  return { ...change, measured: clear / scale ** 2, largestOutside };
}

describe('the pictures', () => {
  it('are generated from every scene, and from nothing else', () => {
    expect(generatedPictures()).to.have.deep.members(scenes()).and.not.be.empty;
  });

  it('each have an id of their own, and a name in every language', async () => {
    const ids = generatedPictures().map(({ id }) => id);
    for (const language of LANGUAGES) {
      const { pictureNames } = await import(`../../src/text/pictures/${language}.ts`);
      expect(Object.keys(pictureNames).sort(), language).to.eql(ids.sort());
    }
  });

  it('have a small cover for each category, in vectors so that it is sharp on any screen', () => {
    for (const category of new Set(generatedPictures().map((picture) => picture.category))) {
      const cover = readFileSync(path.join(SPOT, 'covers', `${category}.svg`), 'utf8');
      expect(gzipSync(cover).length, category).to.be.at.most(COVER_BYTES);
      expect(cover, category).to.contain(`viewBox="0 0 ${PICTURE_WIDTH} ${PICTURE_HEIGHT}"`).and.not.match(/<image|<text/);
    }
  });

  for (const { category, id } of generatedPictures()) {
    describe(`${category}/${id}`, () => {
      let files, changes, size;

      before(async () => {
        files = [[PICTURES, 'picture.avif'], [SPOT, 'patches.avif'], [SPOT, 'changes.json']].map(([folder, name]) => readFileSync(path.join(folder, category, id, name)));
        const list = v.parse(ChangeListSchema, JSON.parse(files[2].toString()));
        const [picture, sheet] = await Promise.all([decode(files[0]), decode(files[1])]);
        changes = list.changes.map((change) => applyPatch(picture, sheet, change, list.scale));
        size = [picture.info.width / list.scale, picture.info.height / list.scale];
      });

      it('fills the frame within its byte budget', () => {
        expect(size).to.deep.equal([PICTURE_WIDTH, PICTURE_HEIGHT]);
        expect(files.reduce((sum, file) => sum + gzipSync(file).length, 0)).to.be.at.most(PICTURE_BYTES);
      });

      it('has a square in each rendition, with something to see on every tile of a 5×5 board', async () => {
        const fileOf = (name) => readFileSync(path.join(PICTURES, category, id, name));
        for (const [name, { pixels, bytes }] of Object.entries(RENDITIONS)) {
          expect(await sharp(fileOf(name)).metadata(), name).to.include({ width: pixels, height: pixels });
          expect(fileOf(name).length, name).to.be.at.most(bytes);
        }
        expect(Math.min(...(await edgesByTile(fileOf('square.avif'))))).to.be.at.least(LEAST_EDGES);
      });

      it('shows every change in greyscale, as clearly as its list says', () => {
        for (const { id, measured, pixels } of changes) {
          expect(measured, id).to.be.at.least(SUBTLE_PIXELS).and.closeTo(pixels, 2);
        }
      });

      it('shows every change nearly as clearly in a phone’s small files, within their budget', async () => {
        const small = [[PICTURES, 'small-picture.avif'], [SPOT, 'small-patches.avif']].map(([folder, name]) => readFileSync(path.join(folder, category, id, name)));
        expect(small[0].length + small[1].length).to.be.at.most(SMALL_BYTES);
        const [picture, sheet] = await Promise.all(small.map(decode));
        for (const change of changes) {
          const { measured, largestOutside } = applyPatch(picture, sheet, change, SMALL_SCALE);
          expect(measured, change.id).to.be.at.least(0.7 * change.pixels);
          expect(largestOutside, change.id).to.be.below(CLEAR_STEP / 2);
        }
      });

      it('alters no pixel outside a small circle', () => {
        for (const { id, radius, largestOutside } of changes) {
          expect(radius, id).to.be.at.most(LARGEST_RADIUS);
          expect(largestOutside, id).to.be.at.most(COMPRESSION_NOISE);
        }
      });

      it('has enough changes of each strength and kind, all over the frame', () => {
        for (const { name, value, least } of figures(changes)) expect(value, name).to.be.at.least(least);
      });

      it('names each change once and puts its patch on whole image pixels', () => {
        expect(new Set(changes.map((change) => change.id)).size).to.equal(changes.length);
        expect(changes.flatMap(({ patch }) => patch).filter((value) => value % 2 !== 0)).to.be.empty;
      });
    });
  }
});
