import type Phaser from 'phaser';
import type { Hunt } from '../../../logic/anagram/hunt/Hunt';
import { LevelHunt } from '../../../logic/anagram/hunt/LevelHunt';
import type { Area } from '../../../logic/geometry/Area';
import { Board } from '../../Board';
import { Bill } from './Bill';
import { layOutBill, type Rooms } from './layout';
import { Shelf } from './Shelf';
import { Wheel } from './Wheel';

/** The bill of blanks and, except beside the results, the shelf and the wheel. */
export class HuntBoard extends Board {
  readonly areas: Area[];
  readonly bill: Bill;
  readonly shelf: Shelf | undefined;
  readonly wheel: Wheel | undefined;
  /** The room for a level's track of stars. */
  readonly track: Area;

  constructor(scene: Phaser.Scene, { bill, table }: Rooms, hunt: Hunt) {
    super(scene);
    const { track, words } = layOutBill(bill, hunt.rack, hunt instanceof LevelHunt);
    this.track = track;
    this.bill = new Bill(this, bill, words, hunt);
    this.shelf = table && new Shelf(this, table.answer, hunt);
    this.wheel = table && new Wheel(this, table.wheel, hunt);
    this.areas = this.wheel ? [bill, this.wheel.layout.area] : [bill];
  }
}
