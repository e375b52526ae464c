import { readFileSync } from 'node:fs';
import { LevelSchema } from '../../../src/logic/anagram/level';
import { levelOf, readLevel } from '../../../src/logic/journey/levels';
import { words } from './dictionary';

const LEVELS = readFileSync('assets/anagram/levels.json', 'utf8');

export { definition } from '../../../src/logic/anagram/definition';
export const ticks = 400;
export const setUps = { journey: { level: '25' } };

export function contentFor(deal) {
  const level = levelOf(deal);
  return { words, level: level && readLevel(LEVELS, level, LevelSchema) };
}

export const anyMove = (_, random) =>
  random.pick([
    { type: 'pick', tile: random.below(10) },
    { type: 'letter', letter: random.pick('aeiostQ') },
    { type: random.pick(['takeBack', 'shuffle', 'submit', 'next']) },
  ]);
