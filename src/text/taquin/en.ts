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
  daily: 'Slide tiles to mend the picture',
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
  slid: (tile: string, row: number, column: number): string =>
    `Slid ${tile}. The gap is in row ${row}, column ${column}.`,
  slide: (tile: number): string => `Slide tile ${tile}.`,
  rows: 'Rows',
  columns: 'Columns',
  shuffleMoves: 'Shuffle moves',
  pictures: { ...pictureNames, photo: 'Your photo' } as Record<string, string>,
  pickPicture: 'Choose a picture',
  size: 'Size',
  choosePhoto: 'My photo',
  photoStays: 'It stays on this device.',
  photoMissing: 'This game’s photo is not on this device, so one of our pictures stands in.',
  photoNotKept: 'You can play with the photo now, but it could not be stored for next time.',
  won: 'Congratulations!',
  shown: 'That is the solution',
  yourTurn: 'The next one is yours to solve',
  perfect: (count: number): string => `${moves(count)}: a perfect game`,
  summary: (count: number, par: number | undefined): string =>
    par === undefined ? moves(count) : `${moves(count)}; par is ${par}`,
  goalRows: (rows: string): string => `The goal, row by row: ${rows}.`,
  restOnGap: 'Rest the mouse on the gap, then lead it',
  isPinned: 'This tile is pinned. Go round it.',
  wrongWay: 'That was the wrong way. Undo is free.',
  notInLine: 'Only a tile in line with the gap can slide.',
  undoFirst: 'No short way from here. Undo some moves.',
  kinds: { R: 'red diamond', G: 'green square', B: 'blue triangle', Y: 'yellow circle', V: 'violet star' },
  pinned: (tile: string): string => `${tile}, pinned`,
  inPlace: (tile: string): string => `${tile}, in place`,
  insteadOf: (tile: string, wanted: string): string => `${tile}, in the place of: ${wanted}`,
  slideTowards: {
    up: 'Slide the tile below the gap up.',
    down: 'Slide the tile above the gap down.',
    left: 'Slide the tile right of the gap to the left.',
    right: 'Slide the tile left of the gap to the right.',
  },
  onPar: 'It cannot be done in fewer',
  overPar: (over: number, par: number): string => `${over} over the par of ${par}`,
  unsolved: 'Not solved',
  giveUp: {
    title: 'Give up this puzzle?',
    message: 'That earns no star. With hints you can earn up to two.',
    yes: 'Give up',
    no: 'Keep sliding',
  },
  journey: {
    chapters: [
      { name: 'Picnic Meadow', idea: 'Small boards' },
      { name: 'Harbour Bend', idea: 'Turning a corner' },
      { name: 'Pinewood Camp', idea: 'Pinned tiles' },
      { name: 'Mosaic Bazaar', idea: 'Twin tiles' },
      { name: 'Rainbow Summit', idea: 'Big boards, with everything' },
    ],
    lessons: {
      1: 'Tap the tile to mend my picture!',
      2: 'Tap the far tile, and the whole row slides!',
      3: 'Use the fewest moves for three stars.',
      4: 'A tick means that a tile is home.',
      5: 'Sometimes a tile has to leave home first.',
      6: 'Tap the Goal to see it large.',
      9: 'Let 1 and 2 step back to pick up 3.',
      17: 'Pinned tiles stay put. Go round them!',
      18: 'This time the gap ends on the star.',
      20: 'Turn the whole ring, then turn it back.',
      25: 'Put each tile in a frame of its own colour.',
      33: 'Pins and twins together. Plan your way!',
      34: 'A big one! Start with the top row.',
    },
  },
};

export type TaquinWords = typeof words;
