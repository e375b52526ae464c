// What packaging knows of the games. src/games.ts imports art, so only webpack can load it.
import fs from 'node:fs';
import path from 'node:path';
import { en } from '../../src/text/en';
import type { GameStrings } from '../../src/text/GameStrings';
import { PORTAL_LOOK } from './portals';

export const ROOT = path.resolve(import.meta.dirname, '../..');

const GAMES: Partial<Record<string, GameStrings>> = en.games;
export const GAME_IDS = Object.keys(GAMES);

export function wordsFor(game: string, onPortal: boolean): { title: string; description: string } {
  const words = GAMES[game];
  if (!words) throw new Error(`There is no game called "${game}". Use one of: ${GAME_IDS.join(', ')}.`);
  if (!onPortal) return { title: words.title, description: words.tagline };
  const { tagline } = { ...words, ...words.looks?.[PORTAL_LOOK]?.words };
  return { title: words.portalTitle ?? words.title, description: tagline };
}

/** The kinds of Problem that nothing names once these games' folders are gone. */
export function problemsOnlyIn(games: string[]): string[] {
  const source = path.join(ROOT, 'src');
  const rest = fs
    .readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !file.split(path.sep).some((folder) => games.includes(folder)))
    .map((file) => fs.readFileSync(path.join(source, file), 'utf8'))
    .join('');
  return Object.keys(en.problems).filter((kind) => !rest.includes(`'${kind}'`));
}
