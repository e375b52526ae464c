import { BURROWS, NESTS, OPEN_GATE, SHUT_GATE, SWITCH } from '../pieces';

export interface Brush {
  /** It paints the first. Each tap on one of them gives the next, and a tap on the last takes it away. */
  marks: readonly [string, ...string[]];
  /** A drag paints every cell on its way, and not only the one where it ends. */
  trails?: true;
  /** The mirror leaves it alone. */
  unmirrored?: true;
}

const brushes = {
  wall: { marks: ['B'], trails: true },
  coin: { marks: ['C'], trails: true },
  eraser: { marks: [' '], trails: true },
  token: { marks: ['T'] },
  start: { marks: ['P'], unmirrored: true },
  chaser: { marks: [NESTS.blinky, NESTS.pinky, NESTS.inky, NESTS.clyde, 'G'], unmirrored: true },
  stream: { marks: ['R', 'D', 'L', 'U'], trails: true },
  gate: { marks: [SHUT_GATE, OPEN_GATE] },
  switch: { marks: [SWITCH] },
  burrow: { marks: BURROWS as [string, ...string[]] },
  sleeper: { marks: [NESTS.sleeper], trails: true },
  echo: { marks: [NESTS.echo], unmirrored: true },
} as const satisfies Record<string, Brush>;

export type BrushName = keyof typeof brushes;
export const BRUSHES: Readonly<Record<BrushName, Brush>> = brushes;
export const BRUSH_NAMES = Object.keys(brushes) as BrushName[];

export function brushOf(mark: string): BrushName | undefined {
  return BRUSH_NAMES.find((name) => BRUSHES[name].marks.includes(mark));
}
