import { readFileSync } from 'node:fs';
import { isDailyDeal } from '../../../src/logic/daily/day';
import { DIRECTIONS } from '../../../src/logic/geometry/direction';
import { levelOf, readLevel } from '../../../src/logic/journey/levels';
import { dailyLevel } from '../../../src/logic/taquin/daily/dailyLevel';
import { LevelSchema, openingOf } from '../../../src/logic/taquin/level';
import { solveLevel } from '../../../src/logic/taquin/solveLevel';
import { solve } from '../../../src/logic/taquin/solver';

const LEVELS = readFileSync('assets/taquin/levels.json', 'utf8');
const CONTRACT_LEVEL = 27;

export { definition } from '../../../src/logic/taquin/definition';
export const levelAt = (number) => readLevel(LEVELS, number, LevelSchema);
export const solutionOf = ({ solution }) =>
  [...solution].map((initial) => DIRECTIONS['ULDR'.indexOf(initial)]);
export const contentFor = (deal) => ({
  level: isDailyDeal(deal) ? dailyLevel(deal.seed) : levelOf(deal) && levelAt(levelOf(deal)),
});
export const setUps = {
  custom: { rows: '2', columns: '4' },
  picture: { size: '3', picture: 'farm' },
  journey: { level: String(CONTRACT_LEVEL) },
};
/** Random play does not finish these. */
export const unending = ['4x4', '5x5'];

const ALL = Array.from({ length: 40 }, (_, index) => levelAt(index + 1));
const levelThatOpens = (start) => ALL.find((level) => `${openingOf(level).tiles}` === `${start}`);

function rightTile({ tiles, columns, level, daily, start }) {
  if (daily) return level.pins.length === 0 ? solve(tiles, columns)[0] : undefined;
  if (level) return solveLevel(levelThatOpens(start), tiles)?.[0];
  return solve(tiles, columns)[0];
}

/** On a small board it is often the right one, so that the game ends. */
export function anyMove({ state }, random) {
  const right =
    (state.level || state.tiles.length <= 9) && random.below(4) > 0 ? rightTile(state) : undefined;
  return right ?? random.pick([...DIRECTIONS, 'shuffle', ...state.tiles]);
}
