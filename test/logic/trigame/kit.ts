import { DIRECTIONS } from '../../../src/logic/geometry/direction';

export { definition } from '../../../src/logic/trigame/definition';
export const contentFor = () => undefined;
export const ticks = 200;

export const anyMove = (_, random) => random.pick(DIRECTIONS);
