import fs from 'node:fs';
import { isDailyDeal } from '../../../src/logic/daily/day';
import { DIRECTIONS } from '../../../src/logic/geometry/direction';
import { levelOf, readLevel } from '../../../src/logic/journey/levels';
import { dailyLevel } from '../../../src/logic/maze/daily/dailyLevel';
import { LevelSchema } from '../../../src/logic/maze/level';
import { timedSolution } from './solve';

const BOARD = fs.readFileSync('assets/maze/board.txt', 'utf8');
const LEVELS = fs.readFileSync('assets/maze/levels.json', 'utf8');

export { definition } from '../../../src/logic/maze/definition';
export const ticks = 40;
export const setUps = {
  journey: { level: '40' },
  practice: { speed: '133' },
  custom: { maze: 'BBBBBBBBB-BTCCCCCTB-BCBB.BBCB-BCB.G.BCB-BCBBBBBCB-BCCCPCCCB-BBBBBBBBB' },
};

export function contentFor(deal) {
  if (isDailyDeal(deal)) return { board: BOARD, level: dailyLevel(deal.seed) };
  const level = levelOf(deal);
  return { board: BOARD, level: level && readLevel(LEVELS, level, LevelSchema) };
}

/** Among the moves are waits, since the game runs in time. */
export const solutionOf = (_, { state }) => timedSolution(state);

export const anyMove = (_, random) => random.pick(DIRECTIONS);
