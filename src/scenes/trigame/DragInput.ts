import type { Direction, Point } from '../../logic/geometry/direction';
import type { Preview } from '../../objects/trigame/Preview';
import type { Action } from '../../platform/input/Action';
import { Drag } from './Drag';

type Shown = Pick<Preview, 'pull' | 'end'>;

/** Shows the move that a finger is dragging towards, and makes it when the finger lifts. */
export class DragInput {
  private drag: Drag | undefined;
  private shown: { direction: Direction; preview: Shown } | undefined;
  /** The starts of fingers that a later one took over from. Otherwise a swipe with two fingers would be two moves. */
  private readonly relieved = new WeakSet<Point>();

  constructor(
    private readonly preview: (direction: Direction) => Shown,
    private readonly move: (direction: Direction) => void,
  ) {}

  follow({ phase, start, point }: Extract<Action, { type: 'finger' }>): void {
    if (this.relieved.has(start)) return;
    if (this.drag && this.drag.start !== start) this.relieved.add(this.drag.start);
    if (this.drag?.start !== start) this.drag = new Drag(start);
    const pull = this.drag.reach(point);
    if (phase !== 'moved' || pull?.direction !== this.shown?.direction) this.endPreview();
    if (phase !== 'moved') this.drag = undefined;
    if (!pull || phase === 'lost') return;
    const { direction, length } = pull;
    if (phase === 'lifted') this.move(direction);
    else (this.shown ??= { direction, preview: this.preview(direction) }).preview.pull(length);
  }

  /** Also for when the board changes under the finger. */
  endPreview(): void {
    this.shown?.preview.end();
    this.shown = undefined;
  }
}
