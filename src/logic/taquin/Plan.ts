import { GAP, slide } from './tiles';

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

  /** Whether the plan passes through `later` on its way from `tiles`. */
  leadsTo(tiles: readonly number[], later: readonly number[]): boolean {
    return (this.movesMade.get(later.join()) ?? -1) > (this.movesMade.get(tiles.join()) ?? Infinity);
  }
}

/** The one tile to tap for as many of a route's first moves as make a row slide. */
export function farthestInLine(tiles: readonly number[], route: readonly number[]): number | undefined {
  const gap = tiles.indexOf(GAP);
  const steps = route.map((tile) => tiles.indexOf(tile) - gap);
  const bend = steps.findIndex((step, index) => step !== (steps[0] ?? 0) * (index + 1));
  return route.at(bend < 0 ? -1 : bend - 1);
}
