import { points, moves } from '../grammar/en';

export const words = {
  prompt: 'Swipe or use the arrows',
  next: 'Next',
  /** Between the score and the goal, as in "60 of 100". */
  outOf: 'of',
  shapes: {
    TL: 'top-left triangle',
    TR: 'top-right triangle',
    BR: 'bottom-right triangle',
    BL: 'bottom-left triangle',
    Y: 'yellow square',
    R: 'red square',
  },
  appeared: (shape: string, row: number, column: number): string =>
    `New ${shape} in row ${row}, column ${column}.`,
  joinAdvice: 'Slide two of one colour together, long edge to long edge',
  stuck: 'Nothing moves that way.',
  won: 'One hundred!',
  full: 'No moves left',
  summary: (score: number, count: number): string => `${points(score)} in ${moves(count)}`,
};

export type TriGameWords = typeof words;
