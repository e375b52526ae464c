import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Problem, type Place } from '../../logic/core/Problem';
import { cutOut, linesOf, MAZE_FILE_LIMIT } from '../../logic/maze/cutOut';
import type { Maze } from '../../logic/maze/Maze';
import { mazeToParameter, parseMaze } from '../../logic/maze/parseMaze';
import { readText } from '../../platform/files/readText';
import type { MazeWords } from '../../text/maze/en';
import { FileButton } from '../controls/FileButton';
import { useUi } from '../core/mount';
import { SetUpActions, type SetUpProps } from '../screens/SetUpScreen';
import { useChoice } from '../screens/useChoice';
import { MazeSketch } from './MazeSketch';
import './editMaze.css';

/** A character's box in editMaze.css, in `em`. The width varies a little with the font. */
const CELL = { width: 0.9, height: 1.125 };

interface Draft {
  text: string;
  maze: Maze | Problem;
  /** While the player types, the view follows the caret and not the fault. */
  typed?: boolean;
}

function draftOf(written: string): Draft {
  // So that the text box and the messages count the same lines.
  const text = linesOf(written).join('\n');
  try {
    return { text, maze: parseMaze(text) };
  } catch (error) {
    if (error instanceof Problem) return { text, maze: error };
    throw error;
  }
}

/** What the characters of another notation were taken for. */
function legendOf(text: string, words: MazeWords): string {
  const marks: Record<string, string> = words.marks;
  // The word joiner stops a line from breaking after a dash.
  const pairs = [...cutOut(text).readAs].map(
    ([ours, theirs]) => `${theirs}\u2060\u00a0=\u00a0${marks[ours] ?? ''}`,
  );
  return pairs.length > 0 ? `\n${words.readAs} ${pairs.join(', ')}` : '';
}

/** The set-up of a custom maze: open, drop, paste or type one. It is checked as it changes. */
export function EditMaze(props: SetUpProps<MazeWords> & { example: string }): VNode {
  const { words, example, start, quit } = props;
  const { locale } = useUi();
  const [last, remember] = useChoice(props, 'maze', example);
  // An emptied editor is the way back to the example.
  const [{ text, maze, typed }, setDraft] = useState(() => draftOf(last.trim() ? last : example));
  const write = (written: string, byTyping = false): void => {
    remember(written);
    setDraft({ ...draftOf(written), typed: byTyping });
  };
  // A wrong maze is shown too, so that the line and column can be found and mended here.
  const open = (file: File | undefined): void =>
    void (
      file &&
      readText(file, MAZE_FILE_LIMIT).then(write, (error: unknown) =>
        setDraft((draft) => ({ ...draft, maze: error as Problem })),
      )
    );
  const isWrong = maze instanceof Problem;
  const { line, column = 1 }: Partial<Place> = isWrong ? maze.details : {};

  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    // A little of what comes before the fault stays in view.
    if (!line || typed || !box.current) return;
    const em = parseFloat(getComputedStyle(box.current).fontSize);
    box.current.scrollTo((column - 12) * CELL.width * em, (line - 4) * CELL.height * em);
  }, [maze]);

  return (
    <div class="form maze-editor" onDrop={(event) => open(event.dataTransfer?.files[0])}>
      <p class="quiet">{words.mazeAdvice}</p>
      <textarea
        ref={box}
        wrap="off"
        spellcheck={false}
        autocapitalize="characters"
        aria-label={words.yourMaze}
        aria-invalid={!!line}
        style={{ '--line': line, '--column': column }}
        value={text}
        onInput={({ currentTarget, inputType }) => write(currentTarget.value, !/From/.test(inputType))}
      />
      <MazeSketch maze={isWrong ? undefined : maze} />
      <p class={isWrong ? 'verdict wrong' : 'verdict'} role="status">
        {isWrong
          ? locale.explain(maze)
          : words.mazeReady(maze.width, maze.height, maze.coins) + legendOf(text, words)}
      </p>
      <FileButton label={words.openFile} accept=".txt,.lay,text/plain" take={open} />
      <div>
        <SetUpActions quit={quit} play={isWrong ? undefined : () => start({ maze: mazeToParameter(maze) })} />
      </div>
    </div>
  );
}
