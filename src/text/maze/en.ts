import type { Sentences } from '../../logic/core/Problem';
import type { MazeProblems } from '../../logic/maze/problems';
import type { JourneyWords } from '../GameText';
import { at, plural, excerpt } from '../grammar/en';
import { rush } from './rush/en';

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
  mazeLoneBurrow: (place) => `${at(place)}: this burrow has no twin. Mark another with the same digit.`,
  mazeThirdBurrow: (place) => `${at(place)}: a burrow has only two ends. Use another digit for another pair.`,
  mazeNoSwitch: (place) => `${at(place)}: this gate has no switch. Mark one with S.`,
  mazeNoGate: (place) =>
    `${at(place)}: this switch has no gate. Mark a shut one with K, or an open one with O.`,
  mazeTooManyChasers: ({ limit, ...place }) => `${at(place)}: a maze can mark at most ${limit} chasers.`,
  mazeTooManyEchoes: ({ limit, ...place }) => `${at(place)}: a maze can have at most ${limit} Echoes.`,
  mazeCutOffCoin: (place) => `${at(place)}: streams, gates or burrows keep you from this coin.`,
  mazeTrap: (place) => `${at(place)}: from here there is no way back to all the coins.`,
};

export const words = {
  problems,
  prompt: 'Swipe or press left or right to start',
  steering: 'Swipe or use the arrows',
  daily: 'Gather every spark, and don’t get caught!',
  left: 'To go',
  level: 'Level',
  lives: 'Lives',
  speed: 'Speed',
  rush,
  powered: 'Now you can catch them.',
  caught: (lives: number): string => `Caught. ${plural(lives, { one: '# life', other: '# lives' })} left.`,
  cleared: 'Maze cleared!',
  gameOver: 'Game over',
  reached: (level: number): string => `You reached level ${level}.`,
  gathered: (gathered: number, all: number): string => `${gathered} of ${all} collected.`,
  anyWay: 'Swipe any way to fly',
  anyArrow: 'Press any arrow to fly',
  goals: {
    clear: 'Clear the maze',
    unscathed: 'Lose no life',
    within: (time: string): string => `Within ${time}`,
  },
  news: {
    switch: 'The gates have swapped.',
    burrow: 'Through the burrow.',
    stir: 'A sleeper is waking.',
    echo: 'Echo is following you.',
  },
  journey: {
    chapters: [
      { name: 'Lantern Lawn', idea: 'Meet the four chasers' },
      { name: 'Water Garden', idea: 'Streams flow one way' },
      { name: 'Walled Garden', idea: 'Switches swap the gates' },
      { name: 'Old Orchard', idea: 'Burrows and sleepers' },
      { name: 'Echo Grotto', idea: 'Echo follows your trail' },
    ],
    lessons: {
      1: 'Gather every spark, and keep clear of the toad!',
      2: 'Flit the bat hunts you along the dots. Keep moving!',
      3: 'Take a lantern, and you can catch them!',
      4: 'Hoot the owl aims ahead of you. Turn round to fool her.',
      5: 'Dusty the moth finds you from afar, but is lost up close.',
      7: 'Catch all four on one lantern: 10, 20, 40, 80 points!',
      9: 'Streams flow one way, and fast.',
      11: 'You can leave a stream by its side.',
      17: 'Step on the switch to swap the gates.',
      19: 'Gates stop chasers too. Can you shut them in?',
      25: 'Dive into a burrow, and come out of its twin.',
      27: 'Hedgehogs wake as you pass. Leave them for last.',
      30: 'Wake them all, then take the lantern!',
      33: 'Echo follows your trail. Never stop or turn back!',
      35: 'A short dead end is safe, if you are quick.',
      37: 'Two Echoes make a longer tail.',
    } as JourneyWords['lessons'],
  },
};

export type MazeWords = typeof words;
