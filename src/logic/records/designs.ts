import * as v from 'valibot';
import { Count } from '../core/schemas';

/** What the player has made in a game's editor, by id. An entry with no text stands for one that was deleted. */
export const DesignsSchema = v.record(
  v.string(),
  v.object({ changedAt: Count, name: v.optional(v.string()), text: v.optional(v.string()) }),
);
export type Designs = v.InferOutput<typeof DesignsSchema>;

/** The later entry wins. A deletion has the time of the version that it deleted, and so wins a tie. */
export function mergeDesigns(mine: Designs = {}, theirs: Designs): Designs {
  const news = Object.entries(theirs).filter(
    ([id, { changedAt, text }]) => changedAt + (text === undefined ? 0.5 : 0) > (mine[id]?.changedAt ?? -1),
  );
  return { ...mine, ...Object.fromEntries(news) };
}
