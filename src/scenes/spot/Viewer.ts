import { clamp } from '../../logic/clamp';
import { STEP, type Point } from '../../logic/direction';
import { Lens } from '../../logic/spot/Lens';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../../logic/spot/picture';
import type { PicturePair } from '../../objects/spot/PicturePair';
import type { Action } from '../../platform/input/Action';

/** Picture pixels: small enough that the cursor can reach the smallest hit circle. */
const CURSOR_STEP = 24;
const CURSOR_MARGIN = 40;

/** Where the player is looking: the lens, and the cursor of the keyboard or the gamepad. None of it is saved. */
export class Viewer {
  readonly lens = new Lens();
  cursor: Point | undefined;

  /** Returns whether the action was one for looking around. */
  act(action: Action, pair: PicturePair): boolean {
    const { lens } = this;
    if (action.type === 'hover') {
      const point = pair.pointAt(action);
      this.cursor = undefined;
      pair.showCursor(point, point?.copy);
      return true;
    }
    if (action.type === 'drag') lens.pan({ x: -action.by.x / pair.scale, y: -action.by.y / pair.scale });
    else if (action.type === 'zoom')
      lens.zoomAbout((action.centre && pair.pointAt(action.centre)) ?? this.focus, action.factor);
    else if (action.type === 'direction' && !action.swipe)
      this.moveCursor(this.cursor ? STEP[action.direction] : { x: 0, y: 0 });
    else if (action.type === 'confirm' && !this.cursor) this.moveCursor({ x: 0, y: 0 });
    else return false;
    pair.showCursor(this.cursor);
    return true;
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
