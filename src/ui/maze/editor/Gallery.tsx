import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Random } from '../../../logic/core/Random';
import { MOST_MAZES, type OwnMaze } from '../../../logic/maze/editor/Collection';
import { rowsOf } from '../../../logic/maze/editor/Draft';
import type { Editor } from '../../../logic/maze/editor/Editor';
import { OPEN_FIELD, SMALL_MAZE } from '../../../logic/maze/editor/starters';
import { generateMaze } from '../../../logic/maze/generateMaze';
import { cleanName } from '../../../logic/records/names';
import { tones } from '../../../palette';
import { freshId } from '../../../platform/page/freshId';
import { Button } from '../../controls/Button';
import { Field } from '../../controls/fields';
import { FileButton } from '../../controls/FileButton';
import { NameField } from '../../controls/NameField';
import { useUi } from '../../core/mount';
import { useChanges } from '../../core/useChanges';
import { ask } from '../../dialogs/Ask';
import { Dialog, useClose } from '../../dialogs/Dialog';
import { MazeSketch } from './MazeSketch';
import { useWords } from './useWords';

export const MAZE_FILES = '.txt,.lay,text/plain';

interface GalleryProps {
  editor: Editor;
  /** The classic maze. */
  example: string;
  openFile: (file: File) => void;
}

function Card(props: { text: string; name: string; chosen?: boolean; run: () => void }): VNode {
  const { text, name, chosen, run } = props;
  const sketch = useMemo(() => <MazeSketch rows={rowsOf(text)} />, [text]);
  return (
    <button aria-pressed={chosen} onClick={run}>
      {sketch}
      <bdi>{name}</bdi>
    </button>
  );
}

/** The player's collection: what can be done with the maze in hand, the others, and ways to begin one. */
export function Gallery({ editor, example, openFile }: GalleryProps): VNode {
  const ui = useUi();
  const words = useWords();
  const close = useClose();
  useChanges(editor.onChange);
  const surprise = useMemo(() => generateMaze(Random.stream(freshId(), 'maze')), []);
  const { maze, collection } = editor;
  const { mazes } = collection;
  const nameOf = ({ name }: OwnMaze): string => name || words.unnamed;

  const begin = (text: string): void => {
    if (editor.begin(collection.freeName(words.numbered), text)) close();
    else ui.notices.toast(words.full(MOST_MAZES));
  };
  const remove = async (): Promise<void> => {
    const question = {
      title: words.remove,
      message: words.removeQuestion(nameOf(maze)),
      yes: words.remove,
      no: words.keep,
    };
    if (await ask(ui, () => ({ ...question, risky: true }))) editor.remove();
  };
  const starters = { small: SMALL_MAZE, field: OPEN_FIELD, classic: example, surprise };
  return (
    <Dialog title={words.myMazes} tone={tones.yellow}>
      <NameField
        key={editor.openings}
        label={ui.text.name}
        name={maze.name}
        placeholder={words.unnamed}
        rename={(typed) => editor.rename(cleanName(typed))}
        onEnter={close}
      />
      {mazes.length > 0 && (
        <div class="cards" role="group" aria-label={words.myMazes}>
          {mazes.map((each) => (
            <Card
              key={each.id}
              text={each.text}
              name={nameOf(each)}
              chosen={each.id === maze.id}
              run={() => {
                if (each.id !== maze.id) editor.open(each);
                close();
              }}
            />
          ))}
        </div>
      )}
      <div class="actions">
        <Button label={words.copy} run={() => begin(maze.text)} />
        <Button label={words.remove} disabled={!maze.id} run={() => void remove()} />
      </div>
      <Field label={words.newMaze}>
        <div class="cards">
          {(['small', 'field', 'classic', 'surprise'] as const).map((id) => (
            <Card text={starters[id]} name={words.starters[id]} run={() => begin(starters[id])} />
          ))}
        </div>
        <FileButton
          label={words.openFile}
          accept={MAZE_FILES}
          take={(file) => {
            close();
            openFile(file);
          }}
        />
      </Field>
    </Dialog>
  );
}
