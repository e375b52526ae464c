import { DIRECTIONS } from '../../../src/logic/geometry/direction';
import { solve } from '../../../src/logic/taquin/solver';

export { definition } from '../../../src/logic/taquin/definition';
export const contentFor = () => undefined;
export const setUps = { custom: { rows: '2', columns: '4' } };
/** Random play does not finish these. */
export const unending = ['4x4', '5x5'];

/** On a small board it is often the right one, so that the game ends. */
export function anyMove({ state: { tiles, columns } }, random) {
  const right = tiles.length <= 9 && random.below(4) > 0 ? solve(tiles, columns)[0] : undefined;
  return right ?? random.pick([...DIRECTIONS, 'shuffle', ...tiles]);
}
