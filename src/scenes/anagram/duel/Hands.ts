import type { BankingGame } from '../../../logic/anagram/duel/BankingGame';
import { contains } from '../../../logic/geometry/Area';
import type { Point } from '../../../logic/geometry/direction';
import type { DuelTable } from '../../../objects/anagram/duel/DuelTable';
import type { Action } from '../../../platform/input/Action';
import type { PlayControls } from '../../PlayControls';
import { stepCursor } from '../stepCursor';
import { mainMove } from './bankingHud';

/** Turns the player's actions at the table into moves. */
export class Hands {
  /** The place on the table that a gamepad or the arrows point at. */
  private cursor: number | undefined;

  constructor(
    private readonly controls: PlayControls<BankingGame>,
    private readonly teachTapping: (table: DuelTable) => void,
  ) {}

  act(action: Action, table: DuelTable): boolean {
    const { controls } = this;
    const { rules } = controls.session;
    const { rackColumns, sockets } = table.layout;
    if (action.type === 'letter') {
      this.pointAt(undefined, table);
      if (!action.repeat) controls.play({ type: 'letter', letter: action.letter });
    } else if (action.type === 'erase') controls.play({ type: 'takeBack' });
    else if (action.type === 'tap') this.tap(action, table);
    else if (action.type === 'finger') this.slide(action, table);
    else if (action.type === 'direction' && !action.swipe)
      this.pointAt(stepCursor(this.cursor, action.direction, rackColumns, sockets.length), table);
    else if (action.type !== 'confirm') return false;
    else if (action.final && rules.phase === 'playing') controls.play(mainMove(rules));
    else if (this.cursor === undefined) this.pointAt(0, table);
    else this.pick(this.cursor);
    return true;
  }

  /** On a new table, which may have fewer places. */
  showCursor(table: DuelTable): void {
    this.pointAt(this.cursor && Math.min(this.cursor, table.layout.sockets.length - 1), table);
  }

  private tap(point: Point, table: DuelTable): void {
    this.pointAt(undefined, table);
    const socket = table.socketAt(point);
    if (contains(table.layout.answer, point)) this.controls.play({ type: 'takeBack' });
    else if (socket >= 0) this.pick(socket);
  }

  /**
   * Hunts teach sliding, but along a row a slide cannot pass over a tile. So it counts as a tap where it began, and
   * one that ends on another tile is told why.
   */
  private slide({ phase, start, point }: Extract<Action, { type: 'finger' }>, table: DuelTable): void {
    const [first, last] = [table.socketAt(start), table.socketAt(point)];
    if (phase !== 'lifted' || first < 0) return;
    const isSpelling = this.controls.session.rules.clockRuns;
    this.tap(start, table);
    if (isSpelling && last >= 0 && last !== first) this.teachTapping(table);
  }

  private pick(socket: number): void {
    const { phase, tiles } = this.controls.session.rules;
    const tile = phase === 'picking' ? { id: socket, used: false } : tiles[socket];
    if (tile && !tile.used) this.controls.play({ type: 'pick', tile: tile.id });
  }

  private pointAt(socket: number | undefined, table: DuelTable): void {
    this.cursor = socket;
    table.showCursor(socket);
  }
}
