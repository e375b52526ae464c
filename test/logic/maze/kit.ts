import fs from 'node:fs';
import { DIRECTIONS } from '../../../src/logic/geometry/direction';

const BOARD = fs.readFileSync('assets/maze/board.txt', 'utf8');

export { definition } from '../../../src/logic/maze/definition';
export const contentFor = () => BOARD;
export const ticks = 40;
export const setUps = {
  practice: { speed: '133' },
  custom: { maze: 'BBBBBBBBB-BTCCCCCTB-BCBB.BBCB-BCB.G.BCB-BCBBBBBCB-BCCCPCCCB-BBBBBBBBB' },
};

export const anyMove = (_, random) => random.pick(DIRECTIONS);
