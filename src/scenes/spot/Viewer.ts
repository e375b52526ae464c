import { distance } from '../../logic/geometry/distance';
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

const inPicture = (x: number, y: number): Point => ({
  x: clamp(x, 0, PICTURE_WIDTH),
  y: clamp(y, 0, PICTURE_HEIGHT),
});

/** Where the player is looking: the lens, any torch, and the cursor of the keyboard or the gamepad. None of it is saved. */
export class Viewer {
  readonly lens = new Lens();
  cursor: Point | undefined;
  torch: Point = { x: PICTURE_WIDTH / 2, y: PICTURE_HEIGHT / 2 };
  private dragStart: Point = { x: 0, y: 0 };

  /** `beam` is the torch's radius, where it is dark. */
  constructor(private readonly beam?: number) {}

  /** Returns whether the action was one for looking around. */
  act(action: Action, board: SpotBoard): boolean {
    const { copies } = board;
    if (action.type === 'hover') {
      const point = copies.pointAt(action);
      this.cursor = undefined;
      if (point) this.shine(point, board);
      board.showCursor(point, point?.copy);
      return true;
    }
    if (action.type === 'tap') return this.lightUp(copies.pointAt(action), board);
    if (action.type === 'finger') this.dragStart = action.start;
    else if (action.type === 'drag') this.drag(copies.stepOf(action.by, this.dragStart), board);
    else if (action.type === 'zoom')
      this.lens.zoomAbout((action.centre && copies.pointAt(action.centre)) ?? this.focus, action.factor);
    else if (action.type === 'direction' && !action.swipe)
      this.moveCursor(this.cursor ? STEP[action.direction] : { x: 0, y: 0 }, board);
    else if (action.type === 'confirm' && !this.cursor) this.moveCursor({ x: 0, y: 0 }, board);
    else return false;
    board.showCursor(this.cursor);
    return true;
  }

  /** For one button: in, or all the way back out. */
  toggleZoom(board: SpotBoard): void {
    this.act({ type: 'zoom', factor: this.lens.zoom > 1 ? 0 : BUTTON_ZOOM }, board);
  }

  /** Brings a place into view, and into the light. */
  turnTo({ x, y }: Point, margin: number, board: SpotBoard): void {
    this.lens.reveal({ x, y }, margin);
    this.shine({ x, y }, board, true);
    if (this.beam) this.cursor &&= this.torch;
    board.showCursor(this.cursor);
  }

  private get focus(): Point {
    const { left, top, zoom } = this.lens;
    const middle = { x: left + PICTURE_WIDTH / zoom / 2, y: top + PICTURE_HEIGHT / zoom / 2 };
    return this.cursor ?? (this.beam ? this.torch : middle);
  }

  /** A tap in the dark brings the torch there, and is no guess. */
  private lightUp(point: Point | undefined, board: SpotBoard): boolean {
    const { torch, beam = Infinity } = this;
    const isDark = point !== undefined && distance(point, torch) > beam;
    if (isDark) this.shine(point, board, true);
    return isDark;
  }

  /** The torch goes as far as the finger does, from wherever that starts, so the finger need never hide the light. */
  private drag({ x, y }: Point, board: SpotBoard): void {
    const { beam, torch, lens } = this;
    if (!beam) {
      lens.pan({ x: -x, y: -y });
      return;
    }
    this.cursor = undefined;
    this.shine({ x: torch.x + x, y: torch.y + y }, board);
    lens.reveal(this.torch, Math.min(beam, PICTURE_HEIGHT / lens.zoom / 2));
  }

  private shine({ x, y }: Point, { darkness }: SpotBoard, glides = false): void {
    this.torch = inPicture(x, y);
    darkness?.shineOn(this.torch, glides);
  }

  private moveCursor(step: Point, board: SpotBoard): void {
    const { x, y } = this.focus;
    const length = CURSOR_STEP / this.lens.zoom;
    this.cursor = inPicture(x + step.x * length, y + step.y * length);
    this.shine(this.cursor, board, true);
    this.lens.reveal(this.cursor, CURSOR_MARGIN);
  }
}
