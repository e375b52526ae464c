import minus from 'lucide-static/icons/minus.svg?source';
import plus from 'lucide-static/icons/plus.svg?source';
import type { VNode } from 'preact';
import type { Editor } from '../../../logic/maze/editor/Editor';
import type { Side } from '../../../logic/maze/editor/resize';
import { OwnIcon } from './Tool';
import { useWords } from './useWords';

export function SizeFields({ editor }: { editor: Editor }): VNode {
  const words = useWords();
  const { rows = [] } = editor;
  const step = (side: Side, by: 1 | -1): VNode => {
    const run = editor.resizer(side, by);
    const label = `${words[side]}: ${by > 0 ? words.more : words.fewer}`;
    return (
      <button class="round" aria-label={label} aria-disabled={run ? undefined : true} onClick={run}>
        <OwnIcon svg={by > 0 ? plus : minus} />
      </button>
    );
  };
  return (
    <div class="sizes">
      {(['columns', 'rows'] as const).map((side) => (
        <div>
          <span>{words[side]}</span>
          {step(side, -1)}
          <b>{side === 'rows' ? rows.length : rows[0]?.length}</b>
          {step(side, 1)}
        </div>
      ))}
    </div>
  );
}
