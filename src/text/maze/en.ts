import type { Sentences } from '../../logic/core/Problem';
import type { MazeProblems } from '../../logic/maze/problems';
import { at, plural, excerpt } from '../grammar/en';

const problems: Sentences<MazeProblems> = {
  mazeEmpty: () => 'The maze is empty.',
  mazeCutShort: () => 'The link has been cut short or changed.',
  mazeTooBig: ({ limit, ...place }) => `${at(place)}: the maze is larger than ${limit} by ${limit} cells.`,
  mazeCharacter: ({ character, ...place }) =>
    `${at(place)}: “${excerpt(character)}” means nothing in this maze.`,
  mazeUnreachableCoin: (place) => `${at(place)}: this coin cannot be reached.`,
  mazeNoCoins: (place) => `${at(place)}: the maze has no coins. Mark some with C.`,
  mazeTwoStarts: (place) => `${at(place)}: there can be only one start.`,
  mazeNoRoom: (place) => `${at(place)}: there is no room to move here.`,
};

export const words = {
  problems,
  prompt: 'Swipe or press left or right to start',
  left: 'To go',
  level: 'Level',
  lives: 'Lives',
  speed: 'Speed',
  yourMaze: 'Your maze',
  mazeAdvice:
    'Edit, paste or drop a maze. B is a wall, C a coin, T a token, P your start and G the chasers’ house.',
  readAs: 'Read as:',
  marks: { B: 'wall', C: 'coin', T: 'token', P: 'start', G: 'chasers', ' ': 'empty' },
  openFile: 'Open a file',
  mazeReady: (width: number, height: number, coins: number): string =>
    `${width} × ${height}, with ${plural(coins, { one: '# coin', other: '# coins' })}.`,
  powered: 'Now you can catch them.',
  caught: (lives: number): string => `Caught. ${plural(lives, { one: '# life', other: '# lives' })} left.`,
  cleared: 'Maze cleared!',
  gameOver: 'Game over',
  reached: (level: number): string => `You reached level ${level}.`,
  gathered: (gathered: number, all: number): string => `${gathered} of ${all} collected.`,
};

export type MazeWords = typeof words;
