// Puts a rival together in a mood. The origin is the middle of its feet.
import type { RivalMood } from '../../../../src/objects/anagram/duel/rivalPoses';
import { tones } from '../../../../src/palette';
import { sparkles, STAR } from '../../pieces';
import { box, disc, faded, line, oval, put, shape } from '../../svg';
import { mirrored } from '../rabbit';
import { drop } from './face';

/** What every mood fits in. */
export const RIVAL_SIZE = { width: 240, height: 290 };

export interface Rival {
  /** A tail, wings or a cape. */
  behind?: string;
  body: string;
  /** Drawn round the origin, which goes this far above the feet. */
  head: (mood: RivalMood) => string;
  headHeight: number;
  /** Its place is given from the middle of the head. It jumps at a shock, and slips at a loss. */
  hat: { x: number; y: number; turn: number; piece: string };
  /** The right arm, from the shoulder at (40, -78) to this point. */
  arm: (x: number, y: number) => string;
  hand: string;
  /** What it holds up when it has won. */
  prize: string;
}

const GOLD = tones.yellow.face;
const CREAM = '#fff6e0';

const card = (turn: number): string =>
  put(
    0,
    0,
    box(-15, -50, 30, 44, 5, CREAM) +
      box(-12, -47, 24, 38, 3, '#c4325a') +
      put(0, -28, shape(STAR, GOLD), { scale: 0.8 }),
    { turn },
  );
const CARDS = [-20, 22, 0].map(card).join('');
const WHITE_FLAG =
  line('M0 12V-62', '#b9733c', 4) + shape('M2-62q12-6 22 0t14 0v24q-6 5-14 0t-22 0Z', '#fff');
const THOUGHT =
  disc(-74, -206, 4, CREAM) +
  disc(-84, -220, 6, CREAM) +
  box(-116, -266, 58, 36, 18, CREAM) +
  [-101, -87, -73].map((x) => disc(x, -248, 4, '#4434a8')).join('');

type Hand = [x: number, y: number];
/** The hands are each given as if it were the one on the right. */
interface Stance {
  tilt: number;
  sink: number;
  hands: [left: Hand, right: Hand];
  air?: string;
}

const STANCES: Record<RivalMood, Stance> = {
  thinking: {
    tilt: 5,
    sink: 0,
    hands: [
      [20, -88],
      [14, -42],
    ],
    air: THOUGHT,
  },
  ready: {
    tilt: -5,
    sink: 0,
    hands: [
      [82, -76],
      [50, -34],
    ],
    air: sparkles(GOLD, [-100, -150, 1.2]),
  },
  stung: {
    tilt: 0,
    sink: -4,
    hands: [
      [58, -108],
      [58, -108],
    ],
    air: drop(84, -186, 1.2) + drop(-86, -176, 0.9),
  },
  gloating: {
    tilt: 9,
    sink: -2,
    hands: [
      [22, -44],
      [84, -112],
    ],
    air: line('M-84-176l-14-8M-88-158h-17M-84-140l-14 8', GOLD, 4),
  },
  won: {
    tilt: -4,
    sink: -6,
    hands: [
      [88, -128],
      [88, -128],
    ],
    air:
      sparkles(GOLD, [98, -190, 1.7], [84, -246, 1.1], [-78, -262, 1.2]) +
      sparkles('#9af5cd', [106, -222, 0.7]),
  },
  lost: {
    tilt: -9,
    sink: 12,
    hands: [
      [54, -20],
      [76, -58],
    ],
  },
};
const HAT_SHIFTS: Partial<Record<RivalMood, [x: number, y: number, turn: number]>> = {
  stung: [4, -16, 14],
  won: [0, -8, -8],
  lost: [-14, 5, -26],
};

export function figure(rival: Rival, mood: RivalMood): string {
  const { behind = '', body, head, headHeight, hat, arm, hand, prize } = rival;
  const { tilt, sink, hands, air = '' } = STANCES[mood];
  const [left, right] = hands;
  const [across, up, turn] = HAT_SHIFTS[mood] ?? [0, 0, 0];
  const worn = put(hat.x + across, hat.y + up, hat.piece, { turn: hat.turn + turn });
  const held: Partial<Record<RivalMood, string>> = {
    ready: put(-left[0], left[1], CARDS),
    won: put(-left[0], left[1], prize),
    lost: put(...right, WHITE_FLAG),
  };
  return [
    faded(0.3, oval(0, -8, 68, 8, '#0a0820')),
    put(0, -6, behind + body + mirrored(arm(...left)) + arm(...right)),
    put(0, sink - headHeight - 6, head(mood) + worn, { turn: tilt }),
    put(0, -6, (held[mood] ?? '') + mirrored(put(...left, hand)) + put(...right, hand)),
    air,
  ].join('');
}

/** An arm in a sleeve, with its elbow out. */
export const sleeve =
  (colour: string, width = 20) =>
  (x: number, y: number): string =>
    line(`M40-78Q${Math.max(x, 62) + 4} ${Math.max(y, -70) + 8} ${x} ${y}`, colour, width);
