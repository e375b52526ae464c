import { expect } from 'chai';
import { placeBlanks } from '../../../src/objects/anagram/hunt/blanks';
import { HUNTS, RACKS } from '../../../tools/levels/anagram/committed';

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

describe('a hunt’s blanks', () => {
  // The room inside the bill on the smallest phone, and at 1280 by 720.
  for (const [width, height, least] of [
    [275, 135, 14],
    [520, 500, 30],
  ])
    it(`fit ${width} by ${height} for every rack, apart, in cells of ${least} px or more`, () => {
      for (const { letters, words } of [...HUNTS.map(({ level }) => level), ...RACKS]) {
        const places = placeBlanks(
          words.map(({ length }) => length),
          { x: 0, y: 0, width, height },
        );
        const faults = places.filter(
          (place, index) =>
            place.width !== place.height * words[index].length ||
            place.height < least ||
            Math.min(place.x, place.y, width - place.x - place.width, height - place.y - place.height) < 0 ||
            places.slice(0, index).some((other) => overlap(place, other)),
        );
        expect([places.length, faults], letters).to.eql([words.length, []]);
      }
    });
});
