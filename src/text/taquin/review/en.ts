import type { Direction } from '../../../logic/geometry/direction';
import { moves } from '../../grammar/en';

/** A mosaic's tiles have no numbers, so there the direction alone says which is meant. */
export interface Slide {
  tile: number | undefined;
  direction: Direction;
}

const slide = ({ tile, direction }: Slide): string => `${tile ?? 'a tile'} ${direction}`;

export const en = {
  studying: 'Studying your moves…',
  accuracy: 'accuracy',
  titles: {
    perfect: 'Perfect solving',
    sharp: 'Sharp solving',
    steady: 'Steady solving',
    scenic: 'The scenic route',
    helped: 'Solved with help',
    unsolved: 'Not solved',
  },
  closer: (closer: number, all: number): string => `${closer} of your ${moves(all)} brought you closer.`,
  withUndone: (closer: number, all: number): string =>
    `${closer} of ${moves(all)} brought you closer, counting those undone.`,
  noMoves: 'No tile was moved.',
  fewest: (count: number): string => `Best possible ${count}`,
  fewestEstimate: (count: number): string => `Best possible about ${count}`,
  chart: 'Moves left to solve',
  nextSlip: 'Next slip',
  nextBigSlip: 'Next big slip',
  start: 'Start',
  move: (count: number): string => `Move ${count}`,
  likelyBest: 'Best?',
  slip: (place: number, all: number, cost: number): string =>
    `Slip ${place} of ${all} cost you ${moves(cost)}`,
  slipEstimate: (place: number, all: number, cost: number): string =>
    `Slip ${place} of ${all}: about ${moves(cost)}`,
  slipUndone: (place: number, all: number): string => `Slip ${place} of ${all}, which you undid`,
  onlySlip: (cost: number): string => `Your one slip cost you ${moves(cost)}`,
  onlySlipUndone: 'Your one slip, which you undid',
  youSlid: (played: Slide): string => `You slid ${slide(played)}.`,
  shorter: (best: Slide): string => `Sliding ${slide(best)} was shorter.`,
  looksShorter: (best: Slide): string => `Sliding ${slide(best)} looks shorter (estimate).`,
  tooFar: (tiles: number): string => `You slid ${tiles} tiles at once.`,
  left: (count: number): string => `${moves(count)} from solved`,
  leftEstimate: (count: number): string => `About ${moves(count)} to go (estimate)`,
  good: (played: Slide): string => `You slid ${slide(played)}, and no move was better.`,
  looksGood: (played: Slide): string => `You slid ${slide(played)}, which looks right.`,
  next: {
    undo: 'Here you took a move back.',
    hint: 'Here you asked for help.',
    shuffle: 'The shuffle comes first.',
    giveUp: 'Here you gave up.',
  },
  wayOn: (best: Slide): string => `The way on was to slide ${slide(best)}.`,
  solved: (count: number): string => `Solved in ${moves(count)}`,
  noSlips: 'No slip cost you a move.',
  worst: (place: number, cost: number): string => `Slip ${place} cost the most: ${moves(cost)}.`,
};

export type ReviewWords = typeof en;
