import { clamp } from '../../logic/helpers/clamp';
import { STEP, type Point } from '../../logic/geometry/direction';
import { Lens } from '../../logic/spot/Lens';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../../logic/spot/picture';
import type { SpotBoard } from '../../objects/spot/SpotBoard';
import type { Action } from '../../platform/input/Action';

/** Picture pixels: small enough that the cursor can reach the smallest hit circle. */
const CURSOR_STEP = 24;
const CURSOR_MARGIN = 40;
const BUTTON_ZOOM = 2;

/** Where the player is looking: the lens, and the cursor of the keyboard or the gamepad. None of it is saved. */
export class Viewer {
  readonly lens = new Lens();
  cursor: Point | undefined;

  /** Returns whether the action was one for looking around. */
  act(action: Action, board: SpotBoard): boolean {
    const { lens } = this;
    if (action.type === 'hover') {
      const point = board.pointAt(action);
      this.cursor = undefined;
      board.showCursor(point, point?.copy);
      return true;
    }
    if (action.type === 'drag')
      lens.pan({ x: -action.by.x / board.magnification, y: -action.by.y / board.magnification });
    else if (action.type === 'zoom')
      lens.zoomAbout((action.centre && board.pointAt(action.centre)) ?? this.focus, action.factor);
    else if (action.type === 'direction' && !action.swipe)
      this.moveCursor(this.cursor ? STEP[action.direction] : { x: 0, y: 0 });
    else if (action.type === 'confirm' && !this.cursor) this.moveCursor({ x: 0, y: 0 });
    else return false;
    board.showCursor(this.cursor);
    return true;
  }

  /** For one button: in, or all the way back out. */
  toggleZoom(board: SpotBoard): void {
    this.act({ type: 'zoom', factor: this.lens.zoom > 1 ? 0 : BUTTON_ZOOM }, board);
  }

  private get focus(): Point {
    const { left, top, zoom } = this.lens;
    return this.cursor ?? { x: left + PICTURE_WIDTH / zoom / 2, y: top + PICTURE_HEIGHT / zoom / 2 };
  }

  private moveCursor(step: Point): void {
    const { x, y } = this.focus;
    const length = CURSOR_STEP / this.lens.zoom;
    this.cursor = {
      x: clamp(x + step.x * length, 0, PICTURE_WIDTH),
      y: clamp(y + step.y * length, 0, PICTURE_HEIGHT),
    };
    this.lens.reveal(this.cursor, CURSOR_MARGIN);
  }
}
