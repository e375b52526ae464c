import fs from 'node:fs';
import { isDailyDeal } from '../../../src/logic/daily/day';
import { levelOf, readLevel } from '../../../src/logic/journey/levels';
import { dailyDiffs, dailyLevel } from '../../../src/logic/spot/daily';
import { categoryOf, pictureOf } from '../../../src/logic/spot/gallery';
import { levelSchema } from '../../../src/logic/spot/level';
import { CATEGORIES, parseChangeList } from '../../../src/logic/spot/picture';
import { MARATHON, tourOf } from '../../../src/logic/spot/tour';

export { definition } from '../../../src/logic/spot/definition';

export const GALLERY = Object.fromEntries(
  CATEGORIES.map((each) => [each, fs.readdirSync(`assets/spot/${each}`).sort()]),
);
export const PICTURES = Object.values(GALLERY).flat();
const LEVELS = fs.readFileSync('assets/spot/levels.json', 'utf8');
const read = {};

export function changesOf(id) {
  const file = `assets/spot/${categoryOf(GALLERY, id)}/${id}/changes.json`;
  return (read[id] ??= { id, ...parseChangeList(JSON.parse(fs.readFileSync(file, 'utf8'))) });
}

export const levelAt = (number) => readLevel(LEVELS, number, levelSchema(PICTURES));

export function contentFor(deal) {
  if (deal.mode === MARATHON) {
    const tour = tourOf(GALLERY, deal).map(changesOf);
    return { ...tour[0], tour };
  }
  if (isDailyDeal(deal)) {
    const level = dailyLevel(deal.seed);
    const picture = changesOf(level.picture);
    return { ...picture, level, diffs: dailyDiffs(deal.seed, picture.changes) };
  }
  const level = levelOf(deal) && levelAt(levelOf(deal));
  return { ...changesOf(level?.picture ?? pictureOf(GALLERY, deal)), level };
}

export const setUps = { journey: { level: '24' } };

/** The moves that find all that is left. */
export const picksOf = ({ differences }) =>
  differences.filter(({ found }) => !found).map(({ x, y }) => ({ type: 'pick', x, y }));

export const solutionOf = (_level, { state }) => picksOf(state);

export function anyMove({ state, isBetweenPictures }, random) {
  const { x, y } = random.pick(state.differences);
  return random.pick([
    { type: 'pick', x: x + random.fraction(), y, reach: 30 },
    { type: 'pick', x: 0, y: 0 },
    { type: isBetweenPictures ? 'next' : 'hint' },
  ]);
}
