// The committed hunts, for tools and tests.
import { readFileSync } from 'node:fs';
import { HuntLevelSchema } from '../../../src/logic/anagram/hunt/level';
import { readRacks } from '../../../src/logic/anagram/hunt/racks';
import { readLevel } from '../../../src/logic/journey/levels';

export const readAsset = (name: string): string =>
  readFileSync(new URL(`../../../assets/anagram/${name}`, import.meta.url), 'utf8');

const levels = readAsset('levels.json');

export const HUNTS = (JSON.parse(levels) as { kind: string }[]).flatMap(({ kind }, index) =>
  kind === 'hunt' ? [{ number: index + 1, level: readLevel(levels, index + 1, HuntLevelSchema) }] : [],
);

export const RACKS = readRacks(readAsset('racks.txt'));

/** Every word that some hunt asks for. Each has been read, and counts as common from then on. */
export const ASKED = new Set([...HUNTS.map(({ level }) => level), ...RACKS].flatMap(({ words }) => words));
