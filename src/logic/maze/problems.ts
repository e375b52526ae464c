import { Problem, type Place } from '../core/Problem';

export interface MazeProblems {
  mazeEmpty: object;
  mazeCutShort: object;
  mazeTooBig: { limit: number } & Place;
  mazeCharacter: { character: string } & Place;
  mazeUnreachableCoin: Place;
  mazeNoCoins: Place;
  mazeTwoStarts: Place;
  mazeNoRoom: Place;
  mazeLoneBurrow: Place;
  mazeThirdBurrow: Place;
  mazeNoSwitch: Place;
  mazeNoGate: Place;
  mazeTooManyChasers: { limit: number } & Place;
  mazeTooManyEchoes: { limit: number } & Place;
  mazeCutOffCoin: Place;
  mazeTrap: Place;
}

/** The error itself has the `line` and `column`, as docs/interface.md promises. */
export const mazeProblem = <Kind extends keyof MazeProblems>(
  kind: Kind,
  details: MazeProblems[Kind],
): Problem => Object.assign(new Problem(kind, details), details);
