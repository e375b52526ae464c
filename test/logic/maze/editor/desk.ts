import collection from '../../../../src/games/collection';
import { Collection } from '../../../../src/logic/maze/editor/Collection';
import { Editor } from '../../../../src/logic/maze/editor/Editor';
import { slots } from '../../../../src/logic/records/slots';

export const SLOT = slots.designs({ game: collection.find(({ id }) => id === 'maze') });
let ids = 0;

/** An editor over a tab's store, as the game opens one. */
export async function editorIn({ store }, now = 1000, draft = undefined) {
  const editor = new Editor(
    new Collection({
      read: async () => (await store.read(SLOT)) ?? {},
      keep: (changes) => void store.merge(SLOT, changes),
      freshId: () => `id${++ids}`,
      now: () => now,
    }),
  );
  editor.collection.adoptDraft(draft);
  await editor.resume();
  return editor;
}
