import { at } from '../../helpers/at';
import { patternsFor } from '../solver';
import { solvesOptimally } from '../tiles';
import { Distances, type Distance } from './Distances';
import { byProbe, byTables, type Prover, type Work } from './provers';
import type { Walk } from './Trail';

export interface Analysis {
  /** One for each position of the walk. */
  distances: Distance[];
  /** From 0 to 1, and undefined once the work is over. */
  progress: number | undefined;
}

// All in the units of `Work`.
const SLICE = 150;
const BETWEEN_REPORTS = 4_000;
/** For each position, before the first report and after it. */
const BUDGETS = { glance: 10, study: 6_000 };
/** The moves that a guess looks ahead, likewise. */
const HORIZONS = { glance: 6, study: 24 };
/** A board of no more cells is always searched to the end. */
const SMALL = 9;

/**
 * The distance to solved of each position of a game. It yields between slices of work, and now and then all that it
 * knows so far, the first time before any long search.
 */
export function* analyse(walk: Walk): Generator<Analysis | undefined, Analysis> {
  const analyst = new Analyst(walk);
  let spent = 0;
  let [sliceEnd, nextReport] = [SLICE, 0];
  let reported: number | undefined;
  for (const cost of analyst.work()) {
    if ((spent += cost) < sliceEnd) continue;
    sliceEnd = spent + SLICE;
    const { progress } = analyst;
    if (progress === reported || spent < nextReport) yield;
    else {
      [nextReport, reported] = [spent + BETWEEN_REPORTS, progress];
      yield { distances: analyst.known.all(), progress };
    }
  }
  return { distances: analyst.known.all(), progress: undefined };
}

class Analyst {
  readonly known: Distances;
  /** The positions whose guesses have had the longer look. Undefined until there is anything to report. */
  private studied: Set<number> | undefined;
  private readonly lastFirst: number[];

  constructor(private readonly walk: Walk) {
    this.known = new Distances(walk);
    this.lastFirst = [...this.known.positions.keys()].reverse();
  }

  get progress(): number | undefined {
    const { known, lastFirst, studied } = this;
    if (!studied) return undefined;
    return lastFirst.filter((index) => studied.has(index) || known.exact(index)).length / lastFirst.length;
  }

  *work(): Work {
    const { known, lastFirst } = this;
    for (const index of lastFirst) yield* this.guess(index, HORIZONS.glance);
    yield* this.proveAll(byProbe(known.puzzle, BUDGETS.glance));
    const studied = (this.studied = new Set());
    if (lastFirst.every((index) => known.exact(index))) return;
    yield SLICE;
    yield* this.proveAll(yield* this.strongestProver());
    for (const index of lastFirst) {
      // An estimate is measured against the guess at the proven position after it.
      if (known.exact(index) && (index === 0 || known.exact(index - 1))) continue;
      yield* this.guess(index, HORIZONS.study);
      studied.add(index);
    }
  }

  private *strongestProver(): Work<Prover> {
    const { columns, tiles, layout } = this.walk.opening;
    const cells = tiles.length;
    if (cells <= SMALL) return byProbe(this.known.puzzle, Infinity);
    const isPlain = layout.pins.length === 0 && !layout.kinds && layout.gapHome === cells - 1;
    if (!isPlain || !solvesOptimally(columns, cells / columns))
      return byProbe(this.known.puzzle, BUDGETS.study);
    for (const building = patternsFor(columns, cells); ; yield SLICE) {
      const slice = building.next();
      if (slice.done) return byTables(columns, slice.value);
    }
  }

  /**
   * Spreads out from what is proven: back from the end, and then on from the start. A position is one move nearer
   * than its neighbour or one further, so a single bounded search settles it.
   */
  private *proveAll(prover: Prover): Work {
    const { known, lastFirst } = this;
    const tooHard = new Set<number>();
    if (!lastFirst.some((index) => known.exact(index))) yield* this.solve(at(lastFirst, 0), prover);
    for (const side of [1, -1])
      for (const index of side > 0 ? lastFirst : known.positions.keys()) {
        const neighbour = known.exact(index + side);
        if (!neighbour || known.exact(index) || tooHard.has(index)) continue;
        const route = yield* prover(at(known.positions, index), neighbour.distance - 1);
        if (!route) tooHard.add(index);
        else if (route !== 'none') known.proveRoute(index, route);
        else known.prove(index, { distance: neighbour.distance + 1, best: known.gapAt(index + side) });
      }
  }

  /** For a game that never came near its end. */
  private *solve(index: number, prover: Prover): Work {
    const { known } = this;
    for (let moves = at(known.guesses, index).distance; ; moves += 2) {
      const route = yield* prover(at(known.positions, index), moves);
      if (route === 'none') continue;
      if (route) known.proveRoute(index, route);
      return;
    }
  }

  /** The fewest moves that a look ahead cannot rule out. The move played is tried first, so it wins a tie. */
  private *guess(index: number, horizon: number): Work {
    const { puzzle, positions, guesses } = this.known;
    const next = positions[index + 1];
    for (let { distance } = at(guesses, index); ; distance += 2) {
      const played = next && (yield* byProbe(puzzle, Infinity, horizon - 1)(next, distance - 1));
      const route = Array.isArray(played)
        ? [this.known.gapAt(index + 1)]
        : yield* byProbe(puzzle, Infinity, horizon)(at(positions, index), distance);
      if (!Array.isArray(route)) continue;
      guesses[index] = { distance, best: route[0] };
      return;
    }
  }
}
