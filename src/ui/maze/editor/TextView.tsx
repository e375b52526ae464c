import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Problem, type Place } from '../../../logic/core/Problem';
import type { Editor } from '../../../logic/maze/editor/Editor';
import { useWords } from './useWords';

/** A character's box in text.css, in `em`. The width varies a little with the font. */
const CELL = { width: 0.9, height: 1.125 };

/** The maze as its file, to type or paste in any notation. */
export function TextView({ editor }: { editor: Editor }): VNode {
  const { text, maze } = editor.draft;
  const { line, column = 1 }: Partial<Place> = maze instanceof Problem ? maze.details : {};
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    // While the player types, the view follows the caret and not the fault.
    if (!line || editor.typed || !box.current) return;
    const em = parseFloat(getComputedStyle(box.current).fontSize);
    // A little of what comes before the fault stays in view.
    box.current.scrollTo((column - 12) * CELL.width * em, (line - 4) * CELL.height * em);
  }, [maze]);
  return (
    <textarea
      ref={box}
      wrap="off"
      spellcheck={false}
      autocapitalize="characters"
      aria-label={useWords().yourMaze}
      aria-invalid={!!line}
      style={{ '--line': line, '--column': column }}
      value={text}
      onInput={({ currentTarget, inputType }) => editor.write(currentTarget.value, !/From/.test(inputType))}
    />
  );
}
