import { problemsOf } from '../core/Problem';

export interface AnagramProblems {
  badLetters: { value: string };
}

export const anagramProblem = problemsOf<AnagramProblems>();
