import eraser from 'lucide-static/icons/eraser.svg?source';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BRUSH_NAMES, BRUSHES } from '../../../logic/maze/editor/brushes';
import type { Editor } from '../../../logic/maze/editor/Editor';
import { freshContext, type Painter } from './Painter';
import { OwnIcon } from './Tool';
import { useWords } from './useWords';

/** In CSS pixels, as large as any layout shows one. */
const SAMPLE = 56;
/** In cells. A figure reaches beyond its own. */
const SPAN = 1.55;

interface PaletteProps {
  editor: Editor;
  painter: Painter;
  look: string;
}

function Sample({ painter, look, mark }: Omit<PaletteProps, 'editor'> & { mark: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = freshContext(canvas.current, SAMPLE, SAMPLE);
    context?.transform(SAMPLE / SPAN, 0, 0, SAMPLE / SPAN, SAMPLE / 2, SAMPLE / 2);
    if (context) painter.piece(context, look, mark);
  }, [look]);
  return <canvas ref={canvas} aria-hidden="true" />;
}

export function Palette({ editor, ...art }: PaletteProps): VNode {
  const words = useWords();
  return (
    <div class="palette" role="group" aria-label={words.pieces}>
      {BRUSH_NAMES.map((brush) => {
        const [name, advice] = words.brushes[brush];
        return (
          <button
            aria-label={name}
            title={advice}
            aria-pressed={brush === editor.brush}
            onClick={() => editor.choose({ brush })}
          >
            {brush === 'eraser' ? (
              <OwnIcon svg={eraser} />
            ) : (
              <Sample {...art} mark={BRUSHES[brush].marks[0]} />
            )}
            <span>{name}</span>
          </button>
        );
      })}
    </div>
  );
}
