import { problemsOf } from '../core/Problem';

export interface TaquinProblems {
  boardRepeats: { value: string };
  boardUnsolvable: object;
  photoTooBig: { limit: number };
  photoUnreadable: { file: string };
}

export const taquinProblem = problemsOf<TaquinProblems>();
