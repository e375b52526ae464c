import type { GameSpec } from '../logic/catalogue/GameSpec';
import { Collection } from '../logic/maze/editor/Collection';
import { Editor } from '../logic/maze/editor/Editor';
import { slots } from '../logic/records/slots';
import { freshId } from '../platform/page/freshId';
import type { Records } from '../platform/storage/Records';
import { painter } from '../scenes/maze/editor/painter';
import { EditMaze } from '../ui/maze/editor/EditMaze';
import type { SetUp } from '../ui/screens/SetUpScreen';

/** It outlasts its screen, so that a maze can be tried and then have its last changes undone. */
let kept: Editor | undefined;

/** Resolves to the editor's screen, with the collection as it is stored now. */
export async function openEditor(records: Records, game: GameSpec, example: string): Promise<SetUp> {
  const { store } = records;
  const slot = slots.designs({ game });
  const editor = (kept ??= new Editor(
    new Collection({
      read: async () => (await store.read(slot)) ?? {},
      keep: (changes) => void store.merge(slot, changes),
      freshId,
      now: Date.now,
    }),
  ));
  editor.collection.adoptDraft((await records.choices(game)).maze);
  await editor.resume();
  return (props) => <EditMaze {...props} editor={editor} painter={painter} example={example} />;
}
