import type { JourneyWords } from '../GameText';
import { points, moves } from '../grammar/en';
import { gemNames, gems } from './gems/en';

export const words = {
  prompt: 'Swipe or use the arrows',
  daily: 'Slide two halves into a yellow square, and two yellows into a red.',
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
    ...gemNames,
  },
  appeared: (shape: string, row: number, column: number): string =>
    `New ${shape} in row ${row}, column ${column}.`,
  joinAdvice: 'Slide two of one colour together, long edge to long edge',
  stuck: 'Nothing moves that way.',
  won: 'One hundred!',
  full: 'No moves left',
  summary: (score: number, count: number): string => `${points(score)} in ${moves(count)}`,
  gems,
  journey: {
    chapters: [
      { name: 'Glassblowers’ Lane', idea: 'Join every piece' },
      { name: 'Boulder Quarry', idea: 'Rocks stop the glass' },
      { name: 'Clockwork Mill', idea: 'Turntables turn triangles' },
      { name: 'Frozen Falls', idea: 'Ice holds a piece still' },
      { name: 'Crystal Cathedral', idea: 'More glass is on its way' },
    ],
    lessons: {
      1: 'Slide the two halves together!',
      2: 'Only long edges join.',
      3: 'Two yellows make a red. Join everything!',
      4: 'A square can hold one half back while the other goes round.',
      5: 'One yellow may be left over.',
      6: 'The first join that you see can be a trap.',
      7: 'Keep those two yellows apart for now.',
      9: 'Rocks never move. Use them to stop a piece.',
      17: 'A triangle that stops on the cog turns.',
      25: 'Ice holds a piece until its partner hits it.',
      33: 'After each move, a triangle lands in the green corners.',
      35: 'Cover the green corners, and the next triangle waits.',
    } as JourneyWords['lessons'],
  },
  puzzle: {
    moves: 'Moves',
    par: 'Par',
    aim: 'Goal',
    aimIs: (joins: number): string => `Leave nothing to join. Joins left: ${joins}.`,
    standing: (move: number, joins: number): string => `Move ${move}. Joins left: ${joins}.`,
    useKeys: 'Use the arrow keys.',
    rock: 'rock',
    inIce: 'in ice',
    turntable: 'clockwise turntable',
    entry: 'entry of the next triangle',
    turned: (shape: string, row: number, column: number): string =>
      `Turned into a ${shape} in row ${row}, column ${column}.`,
    thawed: 'The ice breaks.',
    blocked: 'The entry is covered, so the next triangle waits.',
    backToBack: 'Back to back, halves do not join. Send one round the other.',
    deadEnd: 'Oh no, there is no way to win from here. Undo!',
    winnable: 'Undone. It can be won from here.',
    ideas: {
      rocks: 'Rocks stop the glass.',
      turntables: 'A triangle that stops on a cog turns.',
      ice: 'Ice holds a piece until its partner hits it.',
      queue: 'Each move brings a triangle to the green corners.',
    },
    pastPar: 'Too late for par. Undo is free: look for a shorter way, or play on.',
    giveUp: {
      yes: 'Give up',
      title: 'Give up this puzzle?',
      message: 'It earns no stars, and there is no second try. A win with hints earns up to two.',
      no: 'Keep trying',
    },
    givenUp: 'Given up',
    seeReview: 'Review shows the way to win',
    won: 'All joined!',
    count: moves,
    perfect: 'The fewest moves possible',
    parIs: (par: number): string => `Par is ${par}`,
  },
};

export type TriGameWords = typeof words;
