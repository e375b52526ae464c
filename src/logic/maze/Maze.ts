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

  /** Whether the hero may take a step: never into the house, but out of it if an old save left him there. */
  leadsOn(cell: number, direction: Direction): boolean {
    const entersHouse = !this.isIndoors(cell) && this.isIndoors(this.beside(cell, direction));
    return this.isOpen(cell, direction) && !entersHouse;
  }
}
