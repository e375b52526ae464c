import { contains } from '../../logic/geometry/Area';
import type { Point } from '../../logic/geometry/direction';
import { distance, GAP } from '../../logic/taquin/tiles';
import type { Tray } from '../../objects/Tray';
import type { Action } from '../../platform/input/Action';
import { Stroke, type StrokeMoves } from './Stroke';

/** A mouse that only crosses the gap is off it again by then. */
const REST_MILLISECONDS = 300;

interface Toy extends StrokeMoves {
  tray(): Tray;
  tiles(): readonly number[];
  hovers(): boolean;
}

/** The two ways of leading the gap through the tiles: with a finger or a held mouse, and by hovering. */
export class SpeedControls {
  /** For each finger, by where it landed. One that can only be a swipe has no stroke. */
  private readonly strokes = new Map<Point, Stroke | undefined>();
  /** Of the finger that moved last, which is the one that any swipe comes from. */
  private latest: Stroke | undefined;
  private hovered: { cell: number; since: number } | undefined;
  private mouseLeads = false;

  constructor(private readonly toy: Toy) {}

  /** Returns whether it has dealt with the action. */
  act(action: Action): boolean {
    if (action.type === 'hover') return this.toy.hovers() && this.hover(action);
    if (action.type === 'finger') return this.follow(action);
    if (action.type !== 'direction' || !action.swipe || !this.latest) return false;
    this.latest.head(action.direction);
    return true;
  }

  cancel(): void {
    for (const stroke of this.strokes.values()) stroke?.cancel();
  }

  private get gap(): number {
    return this.toy.tiles().indexOf(GAP);
  }

  private follow({ phase, start, point }: Extract<Action, { type: 'finger' }>): boolean {
    const { strokes } = this;
    if (phase === 'moved' && !strokes.has(start)) strokes.set(start, this.strokeFrom(start, point));
    const stroke = strokes.get(start);
    this.latest = phase === 'moved' ? stroke : undefined;
    if (phase === 'moved') stroke?.reach(this.toy.tray().cellAt(point));
    else {
      strokes.delete(start);
      if (phase === 'lifted') stroke?.lift();
      else stroke?.cancel();
    }
    return stroke !== undefined;
  }

  /** A drag begins on the gap, or on a tile beside it and heading away. */
  private strokeFrom(start: Point, point: Point): Stroke | undefined {
    const { gap, toy } = this;
    const tray = toy.tray();
    const cell = tray.cellAt(start);
    if (cell === undefined || distance(cell, gap, tray.columns) > 1) return undefined;
    const [from, to] = [tray.centre(gap), tray.centre(cell)];
    const [across, down] = [point.x - start.x, point.y - start.y];
    const away = (across * (to.x - from.x) + down * (to.y - from.y)) / tray.pitch;
    if (cell !== gap && away < Math.max(Math.abs(across), Math.abs(down)) - 1) return undefined;
    return new Stroke(gap, toy);
  }

  /** The mouse takes the gap along once it has rested there, so one that only passes over the board moves nothing. */
  private hover(point: Point): boolean {
    const tray = this.toy.tray();
    const [cell, last, now] = [tray.cellAt(point), this.hovered, performance.now()];
    if (last?.cell === this.gap && now - last.since >= REST_MILLISECONDS) this.mouseLeads = true;
    const isOver = contains(tray.area, point);
    if (!isOver) [this.mouseLeads, this.hovered] = [false, undefined];
    if (cell === undefined || cell === last?.cell) return false;
    this.hovered = { cell, since: now };
    if (this.mouseLeads) this.toy.slideFrom(cell);
    return this.mouseLeads;
  }
}
