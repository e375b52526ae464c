// The Rabbit in its hat. The origin is the middle of the hat's foot.
import type { Pose } from '../../../src/objects/poses';
import { tones } from '../../../src/palette';
import { sparkles } from '../pieces';
import { disc, faded, line, oval, put, shape } from '../svg';
import { BOW_TIE, CREASE, FUR, head, mirrored, pair, SHADE } from './rabbit';

/** What every pose fits in. */
export const HOST_SIZE = { width: 240, height: 316 };

const FELT = { light: '#6a5ad6', face: '#4434a8', edge: '#2a2072' };
const COAT = '#e9e5fb';
const GOLD = tones.yellow.face;
const MINT = '#9af5cd';

export const HAT = [
  faded(0.3, oval(0, -10, 72, 10, '#0a0820')),
  shape('M-62-104H62L54-18Q52-6 0-6T-54-18Z', FELT.face),
  shape('M26-104H62L54-18Q53-9 22-7Z', FELT.edge),
  shape('M-50-100h12l5 91-11-3Z', FELT.light),
  shape('M-61-92H61L58.5-64Q0-48-58.5-64Z', tones.mint.face),
  shape('M25.5-92H61L58.5-64Q42-59 24.5-57Z', '#22b07a'),
  sparkles(GOLD, [-6, -32, 1.2], [11, -43, 0.5]),
  oval(0, -100, 92, 20, FELT.edge),
  oval(0, -106, 92, 20, FELT.light),
  oval(0, -108, 60, 11, '#171044'),
].join('');

/** The near half of the brim, which hides whatever is sunk in the hat. */
export const BRIM =
  shape('M-92-106a92 20 0 0 0 184 0L60-108a60 11 0 0 1-120 0Z', FELT.light) +
  line('M-80-102q12 8 36 10', '#9a8cf0', 3);

const BODY = shape('M-40-97Q-44-164 0-164T40-97Z', COAT);

const arm = (x: number, y: number): string => line(`M30-120 ${x} ${y}`, COAT, 20);
export const paw = (x: number, y: number, turn = 0): string =>
  put(x, y, oval(0, 0.5, 15.5, 14, SHADE) + oval(0, 0, 14, 12, FUR) + line('M-4 4v7m8 0V4', CREASE, 2), {
    turn,
  });
const wand = (x: number, y: number, turn: number): string =>
  put(x, y, line('M0 16V-56', '#8f80e8', 8) + line('M0-46v-12', FUR, 8), { turn });

const flower = (x: number, y: number, colour: string): string =>
  put(x, y, line('M0-8V8M-7-4 7 4M7-4-7 4', colour, 9) + disc(0, 0, 4.5, GOLD));
const BOUQUET =
  line('M0 14V-50M0-6-18-34M0-6 17-32', tones.mint.face, 5) +
  flower(-18, -38, tones.pink.face) +
  flower(17, -36, tones.cyan.face) +
  flower(0, -58, tones.red.face);

const WILTED_WAND = line('M48-100Q96-122 101-76', '#8f80e8', 8) + line('M101-76v10', FUR, 8);

/** How far it has risen from the hat, the tilt of its head, and its limbs behind and before the brim. */
const STANCES: Record<Pose, { rise: number; tilt: number; behind?: string; before: string }> = {
  rest: {
    rise: 0,
    tilt: 0,
    behind: arm(64, -134),
    before:
      paw(-42, -100) +
      wand(67, -138, 24) +
      paw(67, -138, -90) +
      sparkles(GOLD, [100, -212, 1.5]) +
      sparkles(MINT, [111, -182, 0.7], [-80, -208, 0.9]),
  },
  pleased: {
    rise: 8,
    tilt: -7,
    behind: arm(72, -152) + mirrored(arm(72, -146)),
    before:
      paw(-76, -150, 140) +
      wand(76, -156, 10) +
      paw(76, -156, -90) +
      sparkles(GOLD, [92, -240, 2.3], [-92, -192, 1.2]) +
      sparkles(MINT, [108, -202, 0.9], [66, -272, 0.8], [-104, -166, 0.6]),
  },
  dismayed: {
    rise: 0,
    tilt: 4,
    before: wand(44, -98, 96) + pair(line('M36-110 52-124 46-144', COAT, 18) + paw(44, -146, 160)),
  },
  anxious: {
    rise: -30,
    tilt: 0,
    before: pair(paw(40, -101) + line('M70-150q6 10 2 22M81-152q6 12 2 26', MINT, 3)),
  },
  won: {
    rise: 16,
    tilt: 0,
    behind: pair(arm(76, -164)),
    before:
      put(-78, -170, BOUQUET, { turn: -7 }) +
      wand(78, -170, 14) +
      pair(paw(78, -170, -90)) +
      sparkles(GOLD, [97, -252, 2], [0, -288, 1.5], [-100, -268, 1]) +
      sparkles(MINT, [108, -140, 1], [-106, -138, 0.9], [102, -292, 0.8]),
  },
  lost: { rise: -20, tilt: -8, before: WILTED_WAND + paw(-34, -96) + paw(44, -98) },
};

/** While the Rabbit is out. */
export const EMPTY_HAT = HAT + BRIM;

export function host(pose: Pose): string {
  const { rise, tilt, behind = '', before } = STANCES[pose];
  const tie = rise < 0 ? '' : put(0, -121 - rise, BOW_TIE);
  return HAT + behind + BODY + put(0, -173 - rise, head(pose), { turn: tilt }) + BRIM + tie + before;
}
