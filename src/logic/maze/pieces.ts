// What a maze can hold besides walls, coins and tokens. Each is one letter or digit, so it is safe in a link.
import type { Direction } from '../geometry/direction';

export const STREAMS: Readonly<Partial<Record<string, Direction>>> = {
  U: 'up',
  D: 'down',
  L: 'left',
  R: 'right',
};
export const SHUT_GATE = 'K';
export const OPEN_GATE = 'O';
export const SWITCH = 'S';
/** The two burrows with the same digit are joined. */
export const BURROWS = ['7', '8', '9'];
/** Where a chaser starts, and goes back to when it is eaten. */
export const NESTS = {
  blinky: '1',
  pinky: '2',
  inky: '3',
  clyde: '4',
  sleeper: 'Z',
  echo: 'E',
};
export const MOST_NESTS = 12;
export const MOST_ECHOES = 3;

/** The pieces that change where one can go. */
export const TERRAIN = [...Object.keys(STREAMS), SHUT_GATE, OPEN_GATE, SWITCH, ...BURROWS];
export const PIECES = [...TERRAIN, ...Object.values(NESTS)];
