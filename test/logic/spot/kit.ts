import fs from 'node:fs';
import { categoryOf, pictureOf } from '../../../src/logic/spot/gallery';
import { CATEGORIES, parseChangeList } from '../../../src/logic/spot/picture';
import { generatedPictures } from '../../../tools/pictures/generator/files';

export { definition } from '../../../src/logic/spot/definition';

const GALLERY = Object.fromEntries(
  CATEGORIES.map((each) => [
    each,
    generatedPictures()
      .filter(({ category }) => category === each)
      .map(({ id }) => id),
  ]),
);
const read = {};

export function contentFor(deal) {
  const id = pictureOf(GALLERY, deal);
  const file = `assets/spot/${categoryOf(GALLERY, id)}/${id}/changes.json`;
  return (read[id] ??= { id, ...parseChangeList(JSON.parse(fs.readFileSync(file, 'utf8'))) });
}

export function anyMove({ state }, random) {
  const { x, y } = random.pick(state.differences);
  return random.pick([
    { type: 'pick', x: x + random.fraction(), y, reach: 30 },
    { type: 'pick', x: 0, y: 0 },
    { type: 'hint' },
  ]);
}
