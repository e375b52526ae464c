import { at } from '../helpers/at';
import { Step } from './Step';

interface Side {
  seen: Map<number, Step>;
  rim: Step[];
}

/** Breadth-first searches from both ends, which share one budget of positions. */
export class Meeting {
  constructor(
    private readonly exits: readonly number[][],
    private budget: number,
  ) {}

  /** The gap's shortest route to any of the targets, unless the budget runs out first. */
  route(start: number[], targets: readonly number[][]): number[] | undefined {
    const [here, there] = [sideOf([start]), sideOf(targets)];
    for (let grown = here; grown.rim.length > 0; this.grow(grown)) {
      for (const { hash } of grown.rim) {
        const [out, back] = [here.seen.get(hash), there.seen.get(hash)];
        if (out && back && out.board.join() === back.board.join())
          return [...out.trail.slice(1), ...back.trail.reverse().slice(1)];
      }
      grown = here.rim.length < there.rim.length ? here : there;
      if (grown.rim.length > this.budget) break;
    }
    return undefined;
  }

  private grow(side: Side): void {
    const rim = [];
    for (const step of side.rim)
      for (const from of at(this.exits, step.gap)) {
        if (from === step.previous?.gap) continue;
        const next = step.after(from);
        if (side.seen.has(next.hash)) continue;
        side.seen.set(next.hash, next);
        rim.push(next);
      }
    side.rim = rim;
    this.budget -= rim.length;
  }
}

function sideOf(boards: readonly number[][]): Side {
  const rim = boards.map((board) => Step.first(board));
  return { rim, seen: new Map(rim.map((step) => [step.hash, step])) };
}
