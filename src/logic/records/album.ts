import * as v from 'valibot';
import { Count } from '../core/schemas';

/** With the one to come, that makes four plays running. */
const PLAYS_KEPT = 3;

const Ids = v.array(v.string());
const PageSchema = v.object({
  found: Ids,
  /** How many times it has been dealt. It only tells which of two pages has the later plays. */
  plays: Count,
  /** What each of the latest plays held, the last first. */
  recent: v.pipe(v.array(Ids), v.maxLength(PLAYS_KEPT)),
});
export type Page = v.InferOutput<typeof PageSchema>;
export const BLANK_PAGE: Page = { found: [], plays: 0, recent: [] };

/** A page for each picture that a game has shown: what is in it that the player has found, and has met lately. */
export const AlbumSchema = v.record(v.string(), PageSchema);
export type Album = v.InferOutput<typeof AlbumSchema>;

function mergePages(mine: Page, theirs: Page): Page {
  const isLater =
    mine.plays === theirs.plays ? mine.recent.join(';') > theirs.recent.join(';') : mine.plays > theirs.plays;
  return { ...(isLater ? mine : theirs), found: [...new Set([...mine.found, ...theirs.found])].sort() };
}

export function mergeAlbums(mine: Album = {}, theirs: Album): Album {
  const merged = { ...mine };
  for (const [id, page] of Object.entries(theirs)) merged[id] = mergePages(mine[id] ?? BLANK_PAGE, page);
  return merged;
}

/** The page once a play has shown these, and found those. Noting the same play again only adds its finds. */
export function afterPlay(page: Page, shown: string[], found: string[]): Page {
  const isNew = page.recent[0]?.join() !== shown.join();
  const recent = isNew ? [shown, ...page.recent].slice(0, PLAYS_KEPT) : page.recent;
  return mergePages(page, { found, plays: page.plays + Number(isNew), recent });
}
