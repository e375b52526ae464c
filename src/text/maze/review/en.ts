import { plural } from '../../grammar/en';

const escapes = {
  up: 'Going up',
  down: 'Going down',
  left: 'Going left',
  right: 'Going right',
  back: 'Turning back',
};

export const en = {
  /** As each look shows them. */
  chasers: {
    classic: {
      blinky: 'red Blinky',
      pinky: 'pink Pinky',
      inky: 'blue Inky',
      clyde: 'orange Clyde',
      sleeper: 'a sleeper',
      echo: 'Echo',
    },
    lantern: {
      blinky: 'Flit the bat',
      pinky: 'Hoot the owl',
      inky: 'Dusty the moth',
      clyde: 'Burble the toad',
      sleeper: 'a hedgehog',
      echo: 'Echo',
    },
  },
  efficiency: 'efficiency',
  caught: (times: number): string =>
    ['Never caught', 'Caught once', 'Caught twice'][times] ?? `Caught ${times} times`,
  steps: (meals: number, steps: number): string =>
    `${meals} of your ${plural(steps, { one: '# step', other: '# steps' })} gathered something.`,
  time: (taken: string, mark: string): string => `Time ${taken} · To beat ${mark}`,
  gathered: 'Gathered',
  score: 'Score',
  pace: 'Pace to beat',
  nextCatch: 'Next catch',
  route: 'Your route',
  routeLine: (seconds: number): string => `The pale line shows the last ${seconds} seconds.`,
  routeToCome: 'Press Play to see it drawn on the maze.',
  plans: 'The dots show where each chaser is heading.',
  catchBy: (number: number, of: number, chaser: string): string =>
    of > 1 ? `Catch ${number} of ${of}: ${chaser}` : `Caught by ${chaser}`,
  escape: (way: keyof typeof escapes, seconds: string): string =>
    `${escapes[way]} ${seconds} s before the catch was a way out.`,
  noEscape: 'No way out was found in the seconds before it.',
  wayOut: 'Way out',
  caughtHere: 'Caught',
};

export type ReviewWords = typeof en;
