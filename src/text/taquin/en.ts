import type { Sentences } from '../../logic/core/Problem';
import type { TaquinProblems } from '../../logic/taquin/problems';
import { excerpt, moves } from '../grammar/en';
import { pictureNames } from '../pictures/en';

const problems: Sentences<TaquinProblems> = {
  boardRepeats: ({ value }) => `The board has tile ${value} twice.`,
  boardUnsolvable: () => 'This board cannot be solved. Swapping any two tiles would make it solvable.',
  photoTooBig: ({ limit }) => `The photo is too big. The limit is ${limit} MB.`,
  photoUnreadable: ({ file }) =>
    `“${excerpt(file)}” is damaged, or is not a picture that this browser can read. Use a JPEG, PNG or WebP file.`,
};

export const words = {
  problems,
  prompt: 'Tap a tile beside the gap',
  par: 'Par',
  goal: 'Goal',
  goalIs: 'The goal: the tiles in order, row by row, with the gap last.',
  solution: 'Solution',
  stop: 'Stop',
  thinking: 'Thinking…',
  tapToShuffle: 'Tap anywhere to shuffle',
  tapToRestart: 'Tap to start again',
  shuffled: 'Shuffled. Good luck!',
  impossible: 'That move is impossible',
  gap: 'gap',
  slid: (tile: number, row: number, column: number): string =>
    `Slid ${tile}. The gap is in row ${row}, column ${column}.`,
  slide: (tile: number): string => `Slide tile ${tile}.`,
  rows: 'Rows',
  columns: 'Columns',
  shuffleMoves: 'Shuffle moves',
  pictures: { ...pictureNames, photo: 'Your photo' } as Record<string, string>,
  pickPicture: 'Choose a picture',
  size: 'Size',
  choosePhoto: 'My photo',
  photoStays: 'Your photo stays on this device.',
  photoMissing: 'This game’s photo is not on this device, so one of our pictures stands in.',
  photoNotKept: 'You can play with the photo now, but it could not be stored for next time.',
  won: 'Congratulations!',
  shown: 'That is the solution',
  yourTurn: 'The next one is yours to solve',
  perfect: (count: number): string => `${moves(count)}: a perfect game`,
  summary: (count: number, par: number | undefined): string =>
    par === undefined ? moves(count) : `${moves(count)}; par is ${par}`,
};

export type TaquinWords = typeof words;
