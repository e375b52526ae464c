import type { CSSProperties, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Problem } from '../../../logic/core/Problem';
import type { Point } from '../../../logic/geometry/direction';
import { brushOf } from '../../../logic/maze/editor/brushes';
import type { Rows } from '../../../logic/maze/editor/Draft';
import type { Editor } from '../../../logic/maze/editor/Editor';
import { OPEN_GATE, STREAMS } from '../../../logic/maze/pieces';
import type { PadAction } from '../../../platform/input/Gamepads';
import { keyActions } from '../../../platform/input/keyboard';
import { classes } from '../../core/classes';
import { useUi } from '../../core/mount';
import type { EditorInput } from './EditorInput';
import { freshContext, type Painter } from './Painter';
import { useWords } from './useWords';

interface MazeCanvasProps {
  editor: Editor;
  input: EditorInput;
  painter: Painter;
  look: string;
  rows: Rows;
}

/** The maze as the game draws it, to paint on. */
export function MazeCanvas({ editor, input, painter, look, rows }: MazeCanvasProps): VNode {
  const words = useWords();
  const element = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const { view } = input;
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  view.fit(room, size);
  input.cursor = input.within(input.cursor);
  const { cell, origin } = view;
  const { maze, fault } = editor.draft;

  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return undefined;
    const measure = (): void => setRoom({ width: box.clientWidth, height: box.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    box.addEventListener('steer', (event) => {
      if (input.steer((event as CustomEvent<PadAction>).detail)) event.preventDefault();
    });
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const context = freshContext(canvas.current, room.width, room.height);
    context?.transform(cell, 0, 0, cell, origin.x, origin.y);
    if (context) painter.maze(context, look, rows, maze instanceof Problem ? [] : maze.house.doors);
  }, [rows, look, room, cell, origin.x, origin.y]);

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { x = 0, y = 0 } = element.current?.getBoundingClientRect() ?? {};
    return { x: clientX - x, y: clientY - y };
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const [action] = keyActions(event);
    const mark = action?.type === 'letter' ? action.letter : key;
    if (key === 'Shift') input.holdBrush(true);
    else if (action?.type === 'confirm') input.steer(action);
    else if (action?.type === 'zoom') input.zoomBy(action.factor);
    else if (action?.type === 'erase' || key === 'Delete') editor.choose({ brush: 'eraser' });
    else if (brushOf(mark)) editor.choose({ brush: brushOf(mark) ?? editor.brush });
    else return;
    event.preventDefault();
  };
  const onWheel = (event: WheelEvent): void => {
    if (event.ctrlKey) input.zoomBy(Math.exp(-event.deltaY / 200), pointOf(event));
    else if (view.isZoomed) input.panBy({ x: -event.deltaX, y: -event.deltaY });
    else return;
    event.preventDefault();
  };
  const place = ({ x, y }: Point): CSSProperties => ({ '--x': x, '--y': y });

  return (
    <div
      ref={element}
      class={classes('maze-canvas', input.isAiming && 'aiming', input.brushIsDown && 'painting')}
      role="application"
      tabIndex={0}
      aria-label={`${words.yourMaze}. ${words.keys}`}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        input.down(event.pointerId, pointOf(event), event.pointerType !== 'mouse');
      }}
      onPointerMove={(event) => input.move(event.pointerId, pointOf(event))}
      onPointerUp={({ pointerId }) => input.up(pointerId, false)}
      onPointerCancel={({ pointerId }) => input.up(pointerId, true)}
      // Otherwise Chromium turns a quick stroke into an unseen fling, and spends the next tap on stopping it.
      onTouchMove={(event) => event.cancelable && event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      onWheel={onWheel}
      onKeyDown={onKeyDown}
      onKeyUp={({ key }) => key === 'Shift' && input.holdBrush(false)}
      onBlur={() => input.holdBrush(false)}
    >
      <canvas ref={canvas} aria-hidden="true" />
      <div
        class={classes('cells', editor.mirror && 'mirrored')}
        style={{
          translate: `${origin.x}px ${origin.y}px`,
          '--columns': size.width,
          '--rows': size.height,
          '--cell': `${cell}px`,
        }}
      >
        {fault && <i class="fault" key={`${fault.x} ${fault.y}`} style={place(fault)} />}
        <i class="cursor" style={place(input.cursor)} />
      </div>
      <CellName cell={input.cursor} rows={rows} />
    </div>
  );
}

/** Tells a screen reader what is under the cursor. */
function CellName({ cell: { x, y }, rows }: { cell: Point; rows: Rows }): VNode {
  const { text } = useUi();
  const words = useWords();
  const mark = rows[y]?.[x] ?? ' ';
  const [name] = words.brushes[brushOf(mark) ?? 'eraser'];
  const flow = STREAMS[mark];
  const names: Partial<Record<string, string>> = {
    ' ': text.empty,
    G: words.house,
    [OPEN_GATE]: `${name}, ${words.open}`,
  };
  const kind = flow ? text.directions[flow] : mark.replace(/\D/, '');
  return (
    <span class="unseen" aria-live="polite">
      {`${names[mark] ?? name} ${kind}. ${words.cell(y + 1, x + 1)}`}
    </span>
  );
}
