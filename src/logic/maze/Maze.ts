import type { Direction } from '../geometry/direction';
import { Grid } from './Grid';
import { chooseHouse, chooseStart, type House } from './places';

/** A playable maze as it was before any coin was eaten. `parseMaze` makes one. */
export class Maze extends Grid {
  readonly coins: number;
  readonly house: House;
  /** The hero's first cell. */
  readonly start: number;
  readonly stepsHome: ReadonlyMap<number, number>;
  readonly stepsToPorch: ReadonlyMap<number, number>;

  /** `floor` is every cell that can be reached, in reading order. */
  constructor(
    rows: readonly string[],
    readonly floor: number[],
  ) {
    super(rows);
    this.coins = this.cellsWith('C').length;
    this.house = chooseHouse(this, floor);
    this.start = chooseStart(this, floor, this.house);
    this.stepsHome = this.stepsFrom(this.house.home);
    this.stepsToPorch = this.stepsFrom(this.house.porch);
  }

  isIndoors(cell: number): boolean {
    return this.house.room.includes(cell);
  }

  /** Whether a step stays in the corridors, as the hero and a roaming ghost must. */
  leadsOn(cell: number, direction: Direction): boolean {
    return this.isOpen(cell, direction) && !this.isIndoors(this.beside(cell, direction));
  }
}
