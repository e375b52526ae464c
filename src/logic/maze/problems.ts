import { Problem } from '../core/Problem';

/** Counted from 1, as an editor shows them. */
export interface Place {
  line: number;
  column: number;
}

export interface MazeProblems {
  mazeEmpty: object;
  mazeTooBig: { limit: number } & Place;
  mazeCharacter: { character: string } & Place;
  mazeUnreachableCoin: Place;
  mazeNoCoins: Place;
  mazeRepeatedMark: { character: string } & Place;
  mazeNoRoom: Place;
}

/** The error itself has the `line` and `column`, as docs/interface.md promises. */
export const mazeProblem = <Kind extends keyof MazeProblems>(
  kind: Kind,
  details: MazeProblems[Kind],
): Problem => Object.assign(new Problem(kind, details), details);
