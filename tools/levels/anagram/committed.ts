// The committed hunts, for tools and tests.
import { readFileSync } from 'node:fs';
import { readRacks } from '../../../src/logic/anagram/hunt/racks';
import { LevelSchema } from '../../../src/logic/anagram/level';
import { ALL_LEVELS, readLevel } from '../../../src/logic/journey/levels';

export const readAsset = (name: string): string =>
  readFileSync(new URL(`../../../assets/anagram/${name}`, import.meta.url), 'utf8');

const levels = readAsset('levels.json');

export const HUNTS = ALL_LEVELS.flatMap((number) => {
  const level = readLevel(levels, number, LevelSchema);
  return level.kind === 'hunt' ? [{ number, level }] : [];
});

export const RACKS = readRacks(readAsset('racks.txt'));

/** Every word that some hunt asks for. Each has been read, and counts as common from then on. */
export const ASKED = new Set([...HUNTS.map(({ level }) => level), ...RACKS].flatMap(({ words }) => words));
