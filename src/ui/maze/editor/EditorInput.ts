import { STEP, type Direction, type Point } from '../../../logic/geometry/direction';
import { at } from '../../../logic/helpers/at';
import { clamp } from '../../../logic/helpers/clamp';
import { isSame } from '../../../logic/helpers/isSame';
import { Listeners } from '../../../logic/helpers/Listeners';
import { BRUSH_NAMES } from '../../../logic/maze/editor/brushes';
import type { Editor } from '../../../logic/maze/editor/Editor';
import { Viewport } from '../../../logic/maze/editor/Viewport';
import type { Action, Receiver } from '../../../platform/input/Action';
import type { PadAction } from '../../../platform/input/Gamepads';
import { Gestures } from '../../../platform/input/Gestures';

/** Turns pointers, keys and a gamepad into strokes, and into moves of the cursor and the view. */
export class EditorInput implements Receiver {
  readonly zooms = true;
  readonly followsFinger = true;
  readonly onChange = new Listeners();
  readonly view = new Viewport();
  cursor: Point = { x: 1, y: 1 };
  /** The cursor paints as it moves. */
  brushIsDown = false;
  /** The next tap says which part to enlarge. */
  isAiming = false;
  private readonly gestures = new Gestures(this);
  private readonly pointers = new Set<number>();
  /** From a second finger landing until all have lifted. */
  private isPinching = false;

  constructor(
    private readonly editor: Editor,
    private readonly onPaint: () => void,
  ) {}

  down(id: number, point: Point, touch: boolean): void {
    this.isPinching = this.pointers.add(id).size > 1;
    if (this.isPinching) this.editor.dropStroke();
    this.holdBrush(false);
    this.gestures.down(id, point, touch);
    this.moveCursor(this.view.cellAt(point));
  }

  move(id: number, point: Point): void {
    this.gestures.move(id, point);
  }

  up(id: number, isCancelled: boolean): void {
    if (isCancelled) this.gestures.cancel(id);
    else this.gestures.up(id);
    this.pointers.delete(id);
  }

  /** What `Gestures` has made of the pointers. */
  act(action: Action): boolean {
    const { editor, view } = this;
    if (action.type === 'hover') this.moveCursor(view.cellAt(action));
    else if (action.type === 'tap') this.pick(view.cellAt(action));
    else if (action.type === 'zoom') this.zoomBy(action.factor, action.centre);
    else if (action.type === 'drag' && this.isPinching) this.panBy(action.by);
    else if (action.type === 'finger' && !this.isPinching && !this.isAiming) {
      this.moveCursor(view.cellAt(action.point, this.cursor));
      this.paint(() => editor.drag(this.within(view.cellAt(action.start)), this.cursor));
      if (action.phase !== 'moved') editor.lift();
    }
    return true;
  }

  /** The arrow keys and the gamepad. Returns false to let the focus move on. */
  steer(action: PadAction): boolean {
    const { editor } = this;
    if (action.type === 'direction') return this.step(action.direction) || action.repeat || this.brushIsDown;
    if (action.type === 'confirm') this.pick(this.cursor);
    else if (action.type === 'shortcut' && action.button === 'first') this.holdBrush(!this.brushIsDown);
    else if (action.type === 'erase') {
      this.holdBrush(false);
      editor.undo();
    } else if (action.type === 'zoom') {
      const place = BRUSH_NAMES.indexOf(editor.brush) + Math.sign(action.factor - 1);
      editor.lift();
      editor.choose({ brush: at(BRUSH_NAMES, (place + BRUSH_NAMES.length) % BRUSH_NAMES.length) });
    } else return false;
    return true;
  }

  holdBrush(isDown: boolean): void {
    if (!isDown) this.editor.lift();
    this.brushIsDown = isDown;
    this.onChange.tell();
  }

  toggleZoom(): void {
    this.isAiming = !this.isAiming && !this.view.isZoomed;
    this.view.showWhole();
    this.onChange.tell();
  }

  /** Without a centre, it keeps the cursor where it is. */
  zoomBy(factor: number, centre?: Point): void {
    const { cell, origin } = this.view;
    const { x, y } = this.cursor;
    this.view.zoomBy(factor, centre ?? { x: origin.x + (x + 0.5) * cell, y: origin.y + (y + 0.5) * cell });
    this.isAiming = false;
    this.onChange.tell();
  }

  panBy(step: Point): void {
    this.view.panBy(step);
    this.onChange.tell();
  }

  /** The nearest cell of the maze. */
  within({ x, y }: Point): Point {
    const { rows = [] } = this.editor;
    return { x: clamp(x, 0, (rows[0]?.length ?? 1) - 1), y: clamp(y, 0, rows.length - 1) };
  }

  private paint(stroke: () => void): void {
    const { rows } = this.editor;
    stroke();
    if (!isSame(rows, this.editor.rows)) this.onPaint();
  }

  private pick(cell: Point): void {
    this.holdBrush(false);
    if (this.isAiming) this.view.closeInOn(cell);
    else this.paint(() => this.editor.tap(cell));
    this.isAiming = false;
    this.onChange.tell();
  }

  /** Returns whether there was a cell to go to. */
  private step(direction: Direction): boolean {
    const from = this.cursor;
    this.moveCursor({ x: from.x + STEP[direction].x, y: from.y + STEP[direction].y });
    this.view.reveal(this.cursor);
    if (this.brushIsDown) this.paint(() => this.editor.drag(from, this.cursor));
    return from !== this.cursor;
  }

  private moveCursor(cell: Point): void {
    if (isSame(this.within(cell), this.cursor)) return;
    this.cursor = this.within(cell);
    this.onChange.tell();
  }
}
