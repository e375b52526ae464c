import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Problem } from '../../logic/core/Problem';
import type { Maze } from '../../logic/maze/Maze';
import { MAZE_FILE_LIMIT, mazeToParameter, parseMaze } from '../../logic/maze/parseMaze';
import { readText } from '../../platform/files/readText';
import type { MazeWords } from '../../text/maze/en';
import { FileButton } from '../controls/FileButton';
import { useUi } from '../core/mount';
import { SetUpActions, type SetUpProps } from '../screens/SetUpScreen';
import './editMaze.css';

interface Draft {
  text: string;
  maze: Maze | Problem;
}

function draftOf(text: string): Draft {
  try {
    return { text, maze: parseMaze(text) };
  } catch (error) {
    if (error instanceof Problem) return { text, maze: error };
    throw error;
  }
}

/** The set-up of a custom maze: open, drop, paste or type one. It is checked as it changes. */
export function EditMaze({
  words,
  example,
  start,
  quit,
}: SetUpProps<MazeWords> & { example: string }): VNode {
  const { locale } = useUi();
  const [{ text, maze }, setDraft] = useState(() => draftOf(example));
  // A wrong maze is shown too, so that the line and column can be found and mended here.
  const open = (file: File | undefined): void =>
    void (
      file &&
      readText(file, MAZE_FILE_LIMIT).then(
        (content) => setDraft(draftOf(content)),
        (error: unknown) => setDraft((draft) => ({ ...draft, maze: error as Problem })),
      )
    );
  const isWrong = maze instanceof Problem;
  return (
    <div class="form maze-editor" onDrop={(event) => open(event.dataTransfer?.files[0])}>
      <p class="quiet">{words.mazeAdvice}</p>
      <textarea
        wrap="off"
        spellcheck={false}
        autocapitalize="characters"
        aria-label={words.yourMaze}
        value={text}
        onInput={(event) => setDraft(draftOf(event.currentTarget.value))}
      />
      <p class={isWrong ? 'verdict wrong' : 'verdict'} role="status">
        {isWrong ? locale.explain(maze) : words.mazeReady(maze.width, maze.height, maze.coins)}
      </p>
      <FileButton label={words.openFile} accept=".txt,text/plain" take={open} />
      <div>
        <SetUpActions quit={quit} play={isWrong ? undefined : () => start({ maze: mazeToParameter(maze) })} />
      </div>
    </div>
  );
}
