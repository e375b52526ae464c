import { decodeText } from '../../logic/decodeText';
import type { Maze } from '../../logic/maze/Maze';
import { LARGEST_MAZE_FILE, mazeToParameter, parseMaze, parseMazeFile } from '../../logic/maze/parseMaze';
import { Problem } from '../../logic/Problem';
import { explain } from '../../text/explain';
import { fileButton } from '../controls';
import { el, fill } from '../dom';
import { setUpActions } from '../setUpActions';
import type { SetUp } from '../SetUpScreen';
import './editMaze.css';

function attempt(parse: () => Maze): Maze | Problem {
  try {
    return parse();
  } catch (error) {
    if (error instanceof Problem) return error as Problem;
    throw error;
  }
}

/** The set-up of a custom maze: open, drop, paste or type one. It is checked as it changes. */
export const editMaze =
  (example: string): SetUp =>
  (context) => {
    const { locale } = context.ui;
    const editor = el(
      'textarea',
      { wrap: 'off', spellcheck: 'false', autocapitalize: 'characters' },
      example,
    );
    const verdict = el('p.verdict', { role: 'status' });
    const actions = el('div');
    let maze = attempt(() => parseMaze(example));

    const showVerdict = (): void => {
      const ready = maze instanceof Problem ? undefined : maze;
      verdict.classList.toggle('wrong', !ready);
      verdict.textContent =
        maze instanceof Problem
          ? explain(locale.text, maze)
          : locale.text.games.maze.mazeReady(maze.width, maze.height, maze.coins);
      fill(actions, setUpActions(context, ready && (() => context.start({ maze: mazeToParameter(ready) }))));
    };
    const check = (parse: () => Maze): void => {
      maze = attempt(parse);
      showVerdict();
    };
    const open = async (file: File): Promise<void> => {
      const content = await file
        .slice(0, LARGEST_MAZE_FILE + 1)
        .arrayBuffer()
        .catch(() => undefined);
      if (!content) {
        context.ui.notices.warn(explain(locale.text, new Problem('fileUnreadable', {})));
        return;
      }
      const bytes = new Uint8Array(content);
      // A wrong file is shown too, so that the line and column can be found and mended here.
      if (bytes.length <= LARGEST_MAZE_FILE) editor.value = decodeText(bytes);
      check(() => parseMazeFile(bytes));
    };
    editor.addEventListener('input', () => check(() => parseMaze(editor.value)));

    return () => {
      const words = locale.text.games.maze;
      editor.setAttribute('aria-label', words.yourMaze);
      showVerdict();
      const chooser = fileButton(words.openFile, '.txt,text/plain', (file) => void open(file));
      const form = el(
        'div.form.maze-editor',
        {},
        el('p.quiet', {}, words.mazeAdvice),
        editor,
        verdict,
        chooser,
        actions,
      );
      form.addEventListener('drop', (event) => {
        const file = event.dataTransfer?.files[0];
        if (file) void open(file);
      });
      return [form];
    };
  };
