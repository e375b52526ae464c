import type { Sentences } from '../../logic/core/Problem';
import type { MazeProblems, Place } from '../../logic/maze/problems';
import { plural, excerpt } from '../grammar/en';

const at = ({ line, column }: Place): string => `Line ${line}, column ${column}`;

const problems: Sentences<MazeProblems> = {
  mazeEmpty: () => 'The maze is empty.',
  mazeTooBig: ({ limit, ...place }) => `${at(place)}: the maze is larger than ${limit} by ${limit} cells.`,
  mazeCharacter: ({ character, ...place }) =>
    `${at(place)}: unknown character “${excerpt(character)}”. Use B, C, T, P, G or a space.`,
  mazeUnreachableCoin: (place) => `${at(place)}: this coin cannot be reached.`,
  mazeNoCoins: (place) => `${at(place)}: the maze has no coins. Mark some with C.`,
  mazeRepeatedMark: ({ character, ...place }) => `${at(place)}: there can be only one ${character}.`,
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
