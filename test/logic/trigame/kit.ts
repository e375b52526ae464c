import { readFileSync } from 'node:fs';
import { isDailyDeal } from '../../../src/logic/daily/day';
import { DIRECTIONS } from '../../../src/logic/geometry/direction';
import { levelOf, readLevel } from '../../../src/logic/journey/levels';
import { dailyLevel } from '../../../src/logic/trigame/daily/book';
import { LevelSchema } from '../../../src/logic/trigame/puzzle/level';

const LEVELS = readFileSync('assets/trigame/levels.json', 'utf8');
export const BOOK = readFileSync('assets/trigame/dailies.txt', 'utf8');

export { definition } from '../../../src/logic/trigame/definition';
export const ticks = 200;
export const setUps = { journey: { level: '25' } };
/** Random play can reach a dead end, which is no loss. */
export const unending = ['journey'];

export function contentFor(deal) {
  if (isDailyDeal(deal)) return { level: dailyLevel(BOOK, deal.seed) };
  const level = levelOf(deal);
  return { level: level && readLevel(LEVELS, level, LevelSchema) };
}

export const solutionOf = ({ solution }) => solution;

export function anyMove({ turns = [], isBlocked, state }, random) {
  if (state.givenUp === false && random.below(40) === 0) return 'end';
  if (isBlocked && random.below(4) === 0) return 'end';
  // Now and then a rescue, which only the gems mode takes.
  if (isBlocked || random.below(30) === 0) return random.pick([...turns, { cell: 0, to: 'TL' }]);
  return random.pick(DIRECTIONS);
}
