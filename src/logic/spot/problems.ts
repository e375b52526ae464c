import { problemsOf } from '../core/Problem';

export interface SpotProblems {
  badDiffs: object;
}

export const problem = problemsOf<SpotProblems>();
