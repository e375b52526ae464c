import { anagram } from '../art/covers/anagram';
import { bundle } from '../art/covers/bundle';
import { drawCover, type Cover } from '../art/covers/cover';
import { maze } from '../art/covers/maze';
import { spot } from '../art/covers/spot';
import { taquin } from '../art/covers/taquin';
import { trigame } from '../art/covers/trigame';
import type { Files } from './build';
import { titleOf } from './portalAbout';
import type { Portal } from './portals';

const OF_GAMES: Partial<Record<string, Cover>> = { anagram, spot, trigame, maze, taquin };

/** A game's, or else the collection's. */
export function coverOf(game?: string): Cover {
  const cover = game ? OF_GAMES[game] : bundle;
  if (!cover)
    throw new Error(`There is no cover for ${game}. Draw one in tools/art/covers/, or pass --no-covers.`);
  return cover;
}

/** A portal's covers, by the end of their file names. One with a title comes in each of the portal's languages. */
export async function makeCovers({ id, covers, languages }: Portal, game?: string): Promise<Files> {
  const cover = coverOf(game);
  const files: Files = {};
  for (const [width, height, untitled] of covers) {
    for (const language of untitled ? (['en'] as const) : languages) {
      const title = untitled ? undefined : await titleOf(game, language);
      const name = `${id}-cover-${width}x${height}${language === 'en' ? '' : `-${language}`}.png`;
      files[name] = await drawCover(cover, width, height, title).png().toBuffer();
    }
  }
  return files;
}
