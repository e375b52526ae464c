// The Cat: a lilac tabby that sleeps curled up on the table, and sits up only for a win.
import type { Pose } from '../../../src/objects/poses';
import { hostSheet } from '../hostSheet';
import { sparkles } from '../pieces';
import { disc, faded, line, oval, put, shape, tag } from '../svg';
import { catHead, FUR, paired } from './catHead';
import { SHADOW } from './table';

const BACK = { x: 104, y: 88 };

/** A wedge that runs inwards from the rim of the back, at an angle clockwise from the top. */
function stripe(degrees: number): string {
  const at = (turn: number, reach: number): string => {
    const angle = ((degrees + turn) * Math.PI) / 180;
    return `${Math.round(Math.sin(angle) * BACK.x * reach)} ${Math.round(-Math.cos(angle) * BACK.y * reach)}`;
  };
  return `M${at(-6, 0.99)}Q${at(-7, 0.7)} ${at(2, 0.48)}Q${at(2, 0.76)} ${at(6, 0.99)}Z`;
}

const CURLED_BODY = put(
  0,
  -102,
  faded(0.25, oval(8, 8, 108, 92, SHADOW)) +
    oval(0, 0, BACK.x, BACK.y, FUR.shade) +
    oval(-6, -8, 96, 79, FUR.mid) +
    faded(0.5, oval(-6, -36, 66, 42, FUR.light)) +
    shape([-42, -17, 8, 33, 58, 83].map(stripe).join(''), FUR.stripe, 1) +
    line('M44-6C66-2 72 20 62 40', FUR.shade, 4),
);

/** The path starts at the tip. */
export function tail(path: string, width = 27): string {
  const rings = { fill: 'none', stroke: FUR.stripe, 'stroke-width': width, 'stroke-linecap': 'butt' };
  return (
    put(1, 2, line(path, FUR.deep, width + 4)) +
    line(path, FUR.light, width) +
    tag('path', { d: path, ...rings, 'stroke-dasharray': '0 46 10 20 10 20 10 20 10 999' }) +
    line(path, FUR.cream, width, '18 999')
  );
}

const CURLED_TAIL = tail('M-58-26C4-8 82-24 88-88');
const TOES = line('M-5-13v6M5-13v6', FUR.creamShade, 2.4);
export const PADS =
  oval(0, 4, 7, 5.5, FUR.pink) + paired(disc(-8, -4, 3, FUR.pink)) + disc(0, -8, 3, FUR.pink);

/** It points up, and its leg hangs below it. */
export function paw(x: number, y: number, turn: number, marks = TOES, leg = 0): string {
  const limb = leg ? line(`M0 0V${leg}`, FUR.shade, 29) + line(`M0 0V${leg + 4}`, FUR.light, 24) : '';
  return put(x, y, limb + oval(0, 0, 17, 18, FUR.shade) + oval(0, -0.5, 15, 16, FUR.cream) + marks, { turn });
}

const SITTING_BODY =
  faded(0.25, oval(8, -20, 96, 19, SHADOW)) +
  tail('M104-128C76-104 128-50 50-32', 24) +
  paired(
    oval(-44, -46, 32, 35, FUR.shade) + shape('M-75-52-54-48-75-41ZM-69-68-51-60-73-59Z', FUR.stripe, 1),
  ) +
  shape('M-38-134H38C66-70 66-14 0-14S-66-70-38-134Z', FUR.mid) +
  oval(0, -66, 33, 47, FUR.cream) +
  paired(paw(-48, -25, -24, PADS));

const HEART = shape('M0 12C-24-4-10-20 0-8 10-20 24-4 0 12Z', '#f0486c', 1) + oval(-7, -6, 3, 2, '#ffc2d0');
const DROP = shape('M0-14C12 2 9 10 0 10S-12 2 0-14Z', '#7fdcf5') + oval(-2, 3, 2, 3, '#fff');
const SNORE = line('M-7-8H7L-7 8H7', FUR.deep, 4.5);

const POSED: Record<Pose, (head: string) => string> = {
  rest: (head) =>
    CURLED_BODY +
    paw(32, -58, -100) +
    CURLED_TAIL +
    put(-36, -84, head, { turn: -15 }) +
    put(-98, -176, SNORE, { turn: -14, scale: 0.7 }) +
    put(-82, -203, SNORE, { turn: 10 }),
  pleased: (head) =>
    CURLED_BODY +
    tail('M104-168C80-130 136-70 64-36') +
    oval(-26, -72, 40, 42, FUR.cream) +
    paw(0, -36, 170) +
    paw(-98, -90, -40, PADS, 44) +
    put(-24, -134, head, { turn: 8 }) +
    put(56, -212, HEART, { turn: 14, scale: 1.3 }),
  dismayed: (head) =>
    CURLED_BODY +
    line('M76-160l-8-6M72-136l-9-3M74-108l-9 0M112-166l8-7M114-138l9-4M116-110l9-1', FUR.light, 6) +
    tail('M94-168C90-130 112-76 66-44', 36) +
    oval(-22, -68, 40, 42, FUR.cream) +
    put(-22, -126, head + paired(paw(-44, 36, 12, TOES, 36))) +
    line('M-62-198-70-214M-24-200v-22M14-198l8-16', '#d8402f', 5),
  anxious: (head) =>
    CURLED_BODY +
    tail('M18-24C50-8 92-40 88-88') +
    put(-30, -94, head + paired(paw(-22, 52, 14)), { turn: -5 }) +
    put(40, -140, DROP, { scale: 1.2 }),
  won: (head) =>
    SITTING_BODY +
    paired(paw(-86, -156, -42, PADS, 62)) +
    put(0, -160, head, { turn: -4 }) +
    sparkles('#fff6c2', [-100, -206, 1.5], [96, -208, 1.8], [-108, -92, 1.1]),
  lost: (head) =>
    CURLED_BODY +
    tail('M30-22C70-16 92-46 88-88') +
    paw(-82, -32, -130) +
    paw(-8, -26, 160) +
    put(-36, -76, head, { turn: 7 }),
};

/** About 250 wide and 240 high, with the origin at the middle of its feet. It needs no definitions. */
export function cat(pose: Pose): string {
  return POSED[pose](catHead(pose));
}

export const host = hostSheet(256, 240, cat);
