import { at } from '../helpers/at';
import { NONE, Positions } from './Positions';

interface Side {
  seen: Positions;
  /** The first of the positions that have not been opened. */
  rim: number;
}

/** Breadth-first searches from both ends, which share one budget of positions. */
export class Meeting {
  constructor(
    private readonly exits: readonly number[][],
    private budget: number,
  ) {}

  /** The gap's shortest route to any of the targets, unless the budget runs out first. */
  route(start: readonly number[], targets: readonly number[][]): number[] | undefined {
    const [here, there] = [this.sideOf([start]), this.sideOf(targets)];
    const width = ({ seen, rim }: Side): number => seen.count - rim;
    let grown = here;
    while (width(grown) > 0) {
      const other = grown === here ? there : here;
      for (let position = grown.rim; position < grown.seen.count; position++) {
        const met = other.seen.find(grown.seen, position);
        if (met === NONE) continue;
        const [out, back] = grown === here ? [position, met] : [met, position];
        return [...here.seen.trailTo(out).slice(1), ...there.seen.trailTo(back).reverse().slice(1)];
      }
      grown = width(here) < width(there) ? here : there;
      if (width(grown) > this.budget) break;
      this.grow(grown);
    }
    return undefined;
  }

  private sideOf(boards: readonly (readonly number[])[]): Side {
    const seen = new Positions(this.exits.length, boards.length + Math.max(0, this.budget));
    for (const board of boards) seen.addStart(board);
    return { seen, rim: 0 };
  }

  private grow(side: Side): void {
    const { seen } = side;
    const end = seen.count;
    for (let position = side.rim; position < end; position++)
      for (const from of at(this.exits, seen.gapOf(position))) seen.add(position, from);
    side.rim = end;
    this.budget -= seen.count - end;
  }
}
