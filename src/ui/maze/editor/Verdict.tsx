import type { VNode } from 'preact';
import { Problem } from '../../../logic/core/Problem';
import type { Draft } from '../../../logic/maze/editor/Draft';
import type { EditorWords } from '../../../text/maze/editor/en';
import { useUi } from '../../core/mount';
import { useWords } from './useWords';

/** What the characters of another notation were taken for. */
function legendOf({ cutting }: Draft, words: EditorWords): string {
  const marks: Record<string, string> = words.marks;
  // The word joiner stops a line from breaking after a dash.
  const pairs = [...(cutting?.readAs ?? [])].map(
    ([ours, theirs]) => `${theirs}\u2060\u00a0=\u00a0${marks[ours] ?? ''}`,
  );
  return pairs.length > 0 ? `\n${words.readAs} ${pairs.join(', ')}` : '';
}

/** What is wrong with the maze, or what it is. */
export function Verdict({ draft, isDrawn }: { draft: Draft; isDrawn: boolean }): VNode {
  const { locale } = useUi();
  const words = useWords();
  const { maze } = draft;
  const isWrong = maze instanceof Problem;
  const explain = (fault: Problem): string => (isDrawn && words.faults[fault.kind]) || locale.explain(fault);
  return (
    <p class={isWrong ? 'verdict wrong' : 'verdict'} role="status">
      {isWrong ? explain(maze) : words.ready(maze.width, maze.height, maze.coins) + legendOf(draft, words)}
    </p>
  );
}
