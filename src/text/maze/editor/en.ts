import type { BrushName } from '../../../logic/maze/editor/brushes';
import { at, plural } from '../../grammar/en';

/** Each one's name, and what it does. */
const brushes: Record<BrushName, [name: string, advice: string]> = {
  wall: ['Wall', 'Drag to draw. Tap a wall to clear it.'],
  coin: ['Coin', 'Collect them all to win.'],
  eraser: ['Eraser', 'A gap in the border makes a tunnel.'],
  token: ['Token', 'Lets you catch the chasers for a while.'],
  start: ['Start', 'Where you set off.'],
  chaser: ['Chaser', 'Tap again for another, or a house of four.'],
  stream: ['Stream', 'Flows one way. Drag it, or tap to turn it.'],
  gate: ['Gate', 'Needs a switch. Tap again to start it open.'],
  switch: ['Switch', 'Swaps the open and shut gates.'],
  burrow: ['Burrow', 'Two are joined. There can be three pairs.'],
  sleeper: ['Sleeper', 'Wakes as you pass.'],
  echo: ['Echo', 'Retraces your route, seconds behind.'],
};

export const en = {
  cell: (line: number, column: number): string => at({ line, column }),
  brushes,
  pieces: 'Pieces',
  draw: 'Draw',
  text: 'Text',
  redo: 'Redo',
  mirror: 'Mirror',
  zoom: 'Zoom',
  zoomAdvice: 'Tap the part to enlarge. Two fingers move it.',
  size: 'Size',
  columns: 'Columns',
  rows: 'Rows',
  more: 'More',
  fewer: 'Fewer',
  yourMaze: 'Your maze',
  keys: 'Arrows move, Space paints, and Shift with an arrow draws a line. A piece’s letter picks it.',
  padKeys: 'On a gamepad, A paints, X holds the brush down, B undoes, and the triggers pick a piece.',
  open: 'open',
  house: 'House',
  textAdvice:
    'B wall, C coin, T token, P start, G house, 1–4 chasers, U D L R streams, K O gates, S switch, 7–9 burrows, Z sleeper, E Echo.',
  readAs: 'Read as:',
  marks: { B: 'wall', C: 'coin', T: 'token', P: 'start', G: 'chasers', ' ': 'empty' },
  ready: (width: number, height: number, coins: number): string =>
    `${width} × ${height}, with ${plural(coins, { one: '# coin', other: '# coins' })}.`,
  /** In place of the sentences that tell which letter to type. */
  faults: {
    mazeNoCoins: 'Paint some coins to collect.',
    mazeLoneBurrow: 'This burrow needs a twin. Paint another.',
    mazeNoSwitch: 'This gate needs a switch.',
    mazeNoGate: 'This switch needs a gate.',
  } as Partial<Record<string, string>>,
  mazes: 'Mazes',
  myMazes: 'My mazes',
  unnamed: 'My maze',
  numbered: (number: number): string => `Maze ${number}`,
  link: 'Link',
  save: 'Save',
  saveFile: 'Save as board.txt',
  openFile: 'Open a file',
  newMaze: 'New maze',
  starters: { small: 'Small', field: 'No walls', classic: 'Classic', surprise: 'Surprise' },
  copy: 'Duplicate',
  remove: 'Delete',
  keep: 'Keep',
  removeQuestion: (name: string): string => `“${name}” will be deleted for good.`,
  full: (limit: number): string => `You can keep up to ${limit} mazes. Delete one to make room.`,
};

export type EditorWords = typeof en;
