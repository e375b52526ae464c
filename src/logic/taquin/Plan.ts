import { slide } from './tiles';

/**
 * A solution, remembered. Quick solutions made afresh after each move may lead in a circle,
 * so hints come from one plan for as long as the player keeps to it.
 */
export class Plan {
  private readonly movesMade = new Map<string, number>();

  constructor(
    start: readonly number[],
    private readonly solution: readonly number[],
  ) {
    const tiles = [...start];
    solution.forEach((tile, made) => {
      // Of two visits to a position the later stays, which cuts out the loop between them.
      this.movesMade.set(tiles.join(), made);
      slide(tiles, tile);
    });
  }

  /** The tiles still to slide. Undefined for a position that is off the plan, or solved. */
  rest(tiles: readonly number[]): number[] | undefined {
    const made = this.movesMade.get(tiles.join());
    return made === undefined ? undefined : this.solution.slice(made);
  }

  nextTile(tiles: readonly number[]): number | undefined {
    return this.rest(tiles)?.[0];
  }
}
