import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const HIGHEST_LEVEL = 80;
/** A word that only the other lists hold is valid, but would look misspelt if the game showed it. */
const MAIN_LISTS = ['english', 'american', 'british', 'british_z'];

/** Each word of 2 to 9 letters, with its level: the lower, the more common. */
export function readScowl(folder: string): Map<string, number> {
  if (!existsSync(join(folder, 'english-words.10'))) {
    throw new Error(`No SCOWL lists in ${folder}. Install Debian's package "scowl", or name their folder.`);
  }
  const levels = new Map<string, number>();
  for (const file of readdirSync(folder)) {
    const [list = '', size] = file.split('-words.');
    if (size === undefined || Number(size) > HIGHEST_LEVEL) continue;
    const level = MAIN_LISTS.includes(list) ? Number(size) : HIGHEST_LEVEL;
    const text = readFileSync(join(folder, file), 'utf8').normalize('NFD').replace(/\p{M}/gu, '');
    for (const line of text.match(/^[a-z]{2,9}$/gm) ?? []) {
      const word = line.toUpperCase();
      levels.set(word, Math.min(level, levels.get(word) ?? level));
    }
  }
  return levels;
}
