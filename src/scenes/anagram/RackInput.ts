import { contains } from '../../logic/geometry/Area';
import type { Point } from '../../logic/geometry/direction';
import type { AnagramBoard } from '../../objects/anagram/AnagramBoard';
import type { Action } from '../../platform/input/Action';
import { stepCursor } from './stepCursor';

type RackMove = { type: 'pick'; tile: number } | { type: 'letter'; letter: string } | { type: 'takeBack' };

/** Spelling from a rack, in Classic, a duel or the daily: by typing, by tapping, or with a cursor. */
export class RackInput {
  /** The place in the rack that a gamepad or the arrows point at. */
  private cursor: number | undefined;

  constructor(
    private readonly play: (move: RackMove) => void,
    private readonly tileAt: (socket: number) => { id: number; used: boolean } | undefined,
  ) {}

  /** Returns whether the action meant anything. */
  act(action: Action, board: AnagramBoard): boolean {
    const { rackColumns, sockets } = board.layout;
    if (action.type === 'letter') {
      this.pointAt(undefined, board);
      if (!action.repeat) this.play({ type: 'letter', letter: action.letter });
    } else if (action.type === 'erase') this.play({ type: 'takeBack' });
    else if (action.type === 'tap') this.tap(action, board);
    else if (action.type === 'direction' && !action.swipe)
      this.pointAt(stepCursor(this.cursor, action.direction, rackColumns, sockets.length), board);
    else if (action.type !== 'confirm') return false;
    else if (this.cursor === undefined) this.pointAt(0, board);
    else this.pick(this.cursor);
    return true;
  }

  tap(point: Point, board: AnagramBoard): void {
    this.pointAt(undefined, board);
    const socket = board.socketAt(point);
    if (contains(board.layout.answer, point)) this.play({ type: 'takeBack' });
    else if (socket >= 0) this.pick(socket);
  }

  /** A new board may have fewer places. */
  showCursor(board: AnagramBoard): void {
    this.pointAt(this.cursor && Math.min(this.cursor, board.layout.sockets.length - 1), board);
  }

  pointAt(socket: number | undefined, board: AnagramBoard): void {
    this.cursor = socket;
    board.showCursor(socket);
  }

  private pick(socket: number): void {
    const tile = this.tileAt(socket);
    if (tile && !tile.used) this.play({ type: 'pick', tile: tile.id });
  }
}
