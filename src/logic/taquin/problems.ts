import { problemsOf } from '../core/Problem';

export interface TaquinProblems {
  boardRepeats: { value: string };
  boardUnsolvable: object;
}

export const taquinProblem = problemsOf<TaquinProblems>();
