import download from 'lucide-static/icons/download.svg?source';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Problem } from '../../../logic/core/Problem';
import { MAZE_FILE_LIMIT } from '../../../logic/maze/cutOut';
import { MOST_MAZES } from '../../../logic/maze/editor/Collection';
import { fileOf } from '../../../logic/maze/editor/Draft';
import type { Editor } from '../../../logic/maze/editor/Editor';
import { mazeToParameter } from '../../../logic/maze/parseMaze';
import { cleanName } from '../../../logic/records/names';
import { readText } from '../../../platform/files/readText';
import { saveFile } from '../../../platform/files/saveFile';
import { letterOf } from '../../../platform/input/keyboard';
import { Button, Knob } from '../../controls/Button';
import { FileButton } from '../../controls/FileButton';
import { lookOf } from '../../core/GameInfo';
import { useUi } from '../../core/mount';
import { useChanges } from '../../core/useChanges';
import { ask } from '../../dialogs/Ask';
import { copy, withLink } from '../../dialogs/Share';
import type { SetUpProps } from '../../screens/SetUpScreen';
import { EditorInput } from './EditorInput';
import { Gallery, MAZE_FILES } from './Gallery';
import { MazeCanvas } from './MazeCanvas';
import { MazeSketch } from './MazeSketch';
import type { Painter } from './Painter';
import { Palette } from './Palette';
import { SizeFields } from './SizeFields';
import { TextView } from './TextView';
import { Tool } from './Tool';
import { Toolbar, type View } from './Toolbar';
import { useWords } from './useWords';
import { Verdict } from './Verdict';
import './editMaze.css';

/** The chasers roll the same dice for all who are sent a maze, and one maze always has the same link. */
const LINK_SEED = '1';

interface EditMazeProps extends SetUpProps<never> {
  editor: Editor;
  painter: Painter;
  /** The classic maze. */
  example: string;
}

/** The set-up of a custom maze. */
export function EditMaze({ game, mode, start, editor, painter, example }: EditMazeProps): VNode {
  const ui = useUi();
  const { text, host, locale, notices } = ui;
  const words = useWords();
  const [input] = useState(() => new EditorInput(editor, () => ui.sound.play('click')));
  const [wanted, setWanted] = useState<View>('draw');
  useChanges(editor.onChange, input.onChange);
  const { draft, rows } = editor;
  const { maze } = draft;
  const view = rows ? wanted : 'text';
  // Otherwise the text box would vanish under the player's hands as they mended it.
  if (view !== wanted) setWanted(view);
  const art = { painter, look: lookOf(game, ui.settings).id };

  const refuse = (title: string, message: string): void =>
    void ask(ui, () => ({ title, message, yes: text.close }));
  // A wrong maze is opened too, so that its fault can be found and mended here.
  const openFile = (file: File | undefined): void => {
    if (!file) return;
    const name =
      cleanName(file.name.replace(/^board\b.*|\.\w+$/i, '')) || editor.collection.freeName(words.numbered);
    readText(file, MAZE_FILE_LIMIT).then(
      (written) => editor.take(name, written) || refuse(words.openFile, words.full(MOST_MAZES)),
      (error: unknown) => refuse(words.openFile, locale.explain(error as Problem)),
    );
  };
  const parameters = maze instanceof Problem ? undefined : { maze: mazeToParameter(maze) };
  const sayFault = (): void => {
    if (maze instanceof Problem) notices.toast(locale.explain(maze));
  };
  const showGallery = async (): Promise<void> => {
    void ui.dialogs.open('gallery', <Gallery editor={editor} example={example} openFile={openFile} />);
    // Another tab may have added some.
    await editor.collection.refresh();
    editor.onChange.tell();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const key = letterOf(event);
    if (view === 'text' || !(event.ctrlKey || event.metaKey) || (key !== 'Z' && key !== 'Y')) return;
    event.preventDefault();
    if (key === 'Y' || event.shiftKey) editor.redo();
    else editor.undo();
  };
  const [brush, advice] = input.isAiming ? [words.zoom, words.zoomAdvice] : words.brushes[editor.brush];

  return (
    <div
      class="form maze-editor"
      data-view={view}
      onKeyDown={onKeyDown}
      onDrop={(event) => openFile(event.dataTransfer?.files[0])}
    >
      {view === 'text' || !rows ? (
        <TextView editor={editor} />
      ) : (
        <MazeCanvas editor={editor} input={input} rows={rows} {...art} />
      )}
      <div class="notes">
        <h2>
          <bdi>{editor.maze.name || words.unnamed}</bdi>
        </h2>
        <Verdict draft={draft} isDrawn={view !== 'text'} />
        {view !== 'text' && (
          <p class="advice" aria-live="polite">
            <b>{brush}</b> {advice}
          </p>
        )}
      </div>
      <Toolbar
        editor={editor}
        input={input}
        view={view}
        show={(next) => (rows ? setWanted(next) : sayFault())}
      />
      {view === 'draw' && <Palette editor={editor} {...art} />}
      {view === 'size' && <SizeFields editor={editor} />}
      {view === 'text' ? (
        <div class="legend">
          <MazeSketch rows={maze instanceof Problem ? [] : maze.rows} />
          <p class="quiet">{words.textAdvice}</p>
          <FileButton label={words.openFile} accept={MAZE_FILES} take={openFile} />
        </div>
      ) : (
        <p class="keys quiet">
          <span>{words.keys}</span> <span>{words.padKeys}</span>
        </p>
      )}
      <div class="actions">
        <Knob label={words.mazes} icon="grid" run={() => void showGallery()} />
        <Tool
          label={words.save}
          fullLabel={words.saveFile}
          svg={download}
          run={() => saveFile('board.txt', 'text/plain', fileOf(draft))}
        />
        {host.state.linkTo && (
          <Knob
            label={words.link}
            icon="link"
            run={() =>
              parameters
                ? void withLink(ui, { game, mode, seed: LINK_SEED, parameters }, (link) => copy(ui, link))
                : sayFault()
            }
          />
        )}
        <Button
          label={text.play}
          icon="play"
          main
          disabled={!parameters}
          run={() => parameters && start(parameters)}
        />
      </div>
    </div>
  );
}
