import { OPPOSITE, type Direction } from '../geometry/direction';
import { Grid } from './Grid';
import { OPEN_GATE, SHUT_GATE, STREAMS } from './pieces';
import { chooseHouse, chooseStart, type House } from './places';

/** A playable maze as it was before any coin was eaten. `parseMaze` makes one. */
export class Maze extends Grid {
  readonly coins: number;
  readonly house: House;
  /** The hero's first cell. */
  readonly start: number;
  readonly stepsHome: ReadonlyMap<number, number>;
  private readonly distances = new Map<number, ReadonlyMap<number, number>>();

  /** `floor` is every cell that can be reached, in reading order. */
  constructor(
    rows: readonly string[],
    readonly floor: number[],
  ) {
    super(rows);
    this.coins = this.cellsWith('C').length;
    this.house = chooseHouse(this, floor);
    this.start = chooseStart(this, floor, this.house);
    this.stepsHome = this.stepsTo(this.house.home);
  }

  /** As eyes fly: over gates and against streams. */
  stepsTo(goal: number): ReadonlyMap<number, number> {
    const steps = this.distances.get(goal) ?? this.stepsFrom(goal);
    this.distances.set(goal, steps);
    return steps;
  }

  /** The way that a stream flows, if the cell is one. */
  flow(cell: number): Direction | undefined {
    return STREAMS[this.cells.charAt(cell)];
  }

  /** `swapped` is whether the switches have been pressed an odd number of times. */
  isShut(cell: number, swapped = false): boolean {
    return this.cells[cell] === (swapped ? OPEN_GATE : SHUT_GATE);
  }

  /** Where a step ends, which for a step into a burrow is its twin. */
  landing(cell: number, direction: Direction): number {
    const next = this.beside(cell, direction);
    return this.twin(next) ?? next;
  }

  /** Whether walls, gates and streams allow a step. One who stands in a gate as it shuts may leave. */
  allows(cell: number, direction: Direction, swapped = false): boolean {
    const next = this.beside(cell, direction);
    const upstream = this.flow(cell) === OPPOSITE[direction] || this.flow(next) === OPPOSITE[direction];
    return this.isOpen(cell, direction) && !upstream && !this.isShut(next, swapped);
  }

  isIndoors(cell: number): boolean {
    return this.house.room.includes(cell);
  }

  /** Whether the hero may take a step: never into the house, but out of it if an old save left him there. */
  leadsOn(cell: number, direction: Direction, swapped = false): boolean {
    const entersHouse = !this.isIndoors(cell) && this.isIndoors(this.beside(cell, direction));
    return this.allows(cell, direction, swapped) && !entersHouse;
  }
}
