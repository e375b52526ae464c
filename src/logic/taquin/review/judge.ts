import { at } from '../../helpers/at';
import type { Distance } from './Distances';
import type { Trail, Turn } from './Trail';

/** Wrong moves in a row. Each costs two: itself, and one to make up for it. */
export interface Slip {
  /** The log's entry in which it begins. */
  entry: number;
  /** Moves that were taken back cost nothing. */
  cost: number;
  isExact: boolean;
}

/** A slide in which some tile went the wrong way. */
interface Fault {
  /** Its place among the slips. */
  slip: number;
  /** The cell of the tile to have slid instead. In a row slide that only went too far, it lies on the way. */
  best: number | undefined;
}

export interface Judgement {
  /** Each tile slid, whether or not it was taken back. */
  moves: number;
  closer: number;
  slips: Slip[];
  /** By entry of the log. */
  faults: Map<number, Fault>;
}

export function judge({ walk: { route }, turns }: Trail, distances: readonly Distance[]): Judgement {
  const falls = (position: number): boolean =>
    at(distances, position + 1).distance < at(distances, position).distance;
  // An estimate can rise just because it sees one move further, which is no fault of the best-looking move.
  const isWrong = (position: number): boolean =>
    !falls(position) && at(distances, position).best !== route[position];
  const judgement: Judgement = { moves: 0, closer: 0, slips: [], faults: new Map() };
  const { slips, faults } = judgement;
  let open: Slip | undefined;
  for (const [entry, turn] of turns.entries()) {
    if (turn.kind === 'other') continue;
    const positions = turn.kind === 'undo' ? [] : positionsOf(turn);
    const wrong = positions.filter(isWrong);
    const [first] = wrong;
    judgement.moves += positions.length;
    judgement.closer += positions.filter(falls).length;
    if (first !== turn.from) open = undefined;
    if (first === undefined) continue;
    if (!open) slips.push((open = { entry, cost: 0, isExact: true }));
    if (turn.kind === 'slide') open.cost += 2 * wrong.length;
    open.isExact &&= [...positions, turn.to].every((position) => at(distances, position).isExact);
    const best = first === turn.from ? at(distances, first).best : route[first - 1];
    faults.set(entry, { slip: slips.length - 1, best });
    if (wrong.at(-1) !== turn.to - 1) open = undefined;
  }
  return judgement;
}

const positionsOf = ({ from, to }: Turn): number[] =>
  Array.from({ length: to - from }, (_, index) => from + index);
