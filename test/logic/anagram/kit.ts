import { words } from './dictionary';

export { definition } from '../../../src/logic/anagram/definition';
export const contentFor = () => words;
export const ticks = 400;

export const anyMove = (_, random) =>
  random.pick([
    { type: 'pick', tile: random.below(10) },
    { type: 'letter', letter: random.pick('aeiostQ') },
    { type: random.pick(['takeBack', 'shuffle', 'submit', 'next']) },
  ]);
