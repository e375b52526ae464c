import mirror from 'lucide-static/icons/flip-vertical-2.svg?source';
import redo from 'lucide-static/icons/redo-2.svg?source';
import scaling from 'lucide-static/icons/scaling.svg?source';
import undo from 'lucide-static/icons/undo-2.svg?source';
import zoomIn from 'lucide-static/icons/zoom-in.svg?source';
import zoomOut from 'lucide-static/icons/zoom-out.svg?source';
import type { VNode } from 'preact';
import type { Editor } from '../../../logic/maze/editor/Editor';
import { Choices } from '../../controls/fields';
import { useUi } from '../../core/mount';
import type { EditorInput } from './EditorInput';
import { Tool } from './Tool';
import { useWords } from './useWords';

/** `size` is the drawing, with its size in place of the pieces. */
export type View = 'draw' | 'size' | 'text';

interface ToolbarProps {
  editor: Editor;
  input: EditorInput;
  view: View;
  show: (view: View) => void;
}

export function Toolbar({ editor, input, view, show }: ToolbarProps): VNode {
  const { text } = useUi();
  const words = useWords();
  const { isZoomed } = input.view;
  const whenDrawing = (run: () => void): (() => void) | undefined => (view === 'text' ? undefined : run);
  const zoom = (): void => {
    input.toggleZoom();
    if (input.isAiming) document.querySelector<HTMLElement>('.maze-canvas')?.focus();
  };
  return (
    <div class="toolbar">
      <Choices
        label={text.look}
        options={(['draw', 'text'] as const).map((id) => ({ id, name: words[id] }))}
        chosen={view === 'text' ? view : 'draw'}
        choose={show}
      />
      <Tool label={text.undo} svg={undo} run={editor.canUndo ? () => editor.undo() : undefined} />
      <Tool
        label={words.redo}
        svg={redo}
        class="redo"
        run={editor.canRedo ? () => editor.redo() : undefined}
      />
      <Tool
        label={words.mirror}
        svg={mirror}
        on={editor.mirror}
        run={whenDrawing(() => editor.choose({ mirror: !editor.mirror }))}
      />
      <Tool
        label={words.zoom}
        svg={isZoomed ? zoomOut : zoomIn}
        on={isZoomed || input.isAiming}
        run={whenDrawing(zoom)}
      />
      <Tool
        label={words.size}
        svg={scaling}
        on={view === 'size'}
        run={whenDrawing(() => show(view === 'size' ? 'draw' : 'size'))}
      />
    </div>
  );
}
