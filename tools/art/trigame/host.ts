// The Mouse, a glazier in an apron and goggles.
import type { Pose } from '../../../src/objects/poses';
import { sparkles, WHITE } from '../pieces';
import { box, disc, faded, line, oval, put, shape } from '../svg';
import { FUR, head, PINK } from './face';

/** Every pose fits this, with the origin at the middle of its lower edge. */
export const HOST_SIZE = { width: 208, height: 212 };

export const BODY = [
  shape('M-35-8Q-48-84 0-90 48-84 35-8Z', FUR.middle),
  shape('M20-84Q46-66 35-8H20Z', FUR.dark),
  shape('M-19-72H19L22-52 31-13Q0-7-31-13L-22-52Z', '#f08a3c', 2),
  shape('M12-74H21L24-52 33-12 19-9Z', '#d16a28'),
  line('M-16-72-20-84M16-72 20-84M-36-50H-24M24-50H36', '#a84e20', 4),
  disc(-13, -66, 2.6, '#ffe08a') + disc(13, -66, 2.6, '#ffe08a'),
  line('M-7-36-10-51', '#45d6f0', 4) + line('M3-36 6-49', '#8a4a2a', 4),
  box(-15, -40, 30, 20, 6, '#ffb06b'),
  line('M-10-35H10', '#d16a28', 1.4, '3 3'),
].join('');

const foot = (x: number, y: number, turn = 0): string =>
  put(x, y, oval(0, 0, 16, 7, PINK.dark) + oval(-1, -1.5, 14.5, 5.5, PINK.light), { turn });
const STANDING = foot(-20, -9) + foot(20, -9);

/** From the shoulder on one side, by way of the elbow, to the paw. */
function arm(side: -1 | 1, elbow: [number, number], [x, y]: [number, number]): string {
  const bend = `M${side * 29} -68Q${elbow.join(' ')} ${x} ${y}`;
  return line(bend, FUR.dark, 15) + put(-1, -1, line(bend, FUR.middle, 12)) + disc(x, y, 8, PINK.light);
}

const SHARD =
  shape('M-20 20-14-30 24 12Z', '#1b93b4', 1.5) +
  shape('M-20 20-14-30-5 2Z', '#c2f6ff') +
  shape('M-14-30 24 12-5 2Z', '#45d6f0');
const GOLD =
  box(-19, -19, 38, 38, 3, '#d9930f') +
  shape('M-18-18H18L-18 18Z', '#fff0a8', 1) +
  box(-12, -12, 24, 24, 0, '#ffd23f');
const RUBY =
  shape('M-13-16H13L23-4 0 22-23-4Z', '#f43f5e', 1) +
  shape('M-13-16H13L9-4H-23Z', '#ffa3b1') +
  shape('M9-4H23L0 22Z', '#b51c45');

const halo = (colour: string): string =>
  faded(0.14, disc(0, 0, 31, colour)) + faded(0.14, disc(0, 0, 23, colour));

interface Figure {
  tail: string;
  /** Where the head is, and its tilt. */
  neck: [x: number, y: number, turn: number];
  feet?: string;
  /** The arms, and whatever they hold or have dropped. */
  front: string;
}

const FIGURES: Record<Pose, Figure> = {
  rest: {
    tail: 'M-30-18C-80-8-92-50-72-62S-54-50-64-46',
    neck: [0, -121, -3],
    front:
      arm(-1, [-56, -52], [-36, -40]) +
      put(70, -96, halo('#45d6f0') + SHARD, { scale: 0.95 }) +
      arm(1, [50, -54], [59, -74]) +
      sparkles(WHITE, [88, -120, 0.9]),
  },
  pleased: {
    tail: 'M-30-18C-70-12-62-50-80-70S-72-100-64-88',
    neck: [-3, -123, -9],
    feet: foot(-20, -9) + foot(27, -15, -28),
    front:
      arm(-1, [-50, -40], [-16, -54]) +
      put(72, -108, halo('#ffd23f') + GOLD, { turn: 14, scale: 0.92 }) +
      arm(1, [58, -62], [66, -87]) +
      sparkles(WHITE, [90, -136, 1], [88, -70, 0.6]),
  },
  dismayed: {
    tail: 'M-30-18-52-22-56-42-72-36-78-60',
    neck: [-2, -116, 8],
    feet: foot(-24, -12, 20) + foot(20, -9),
    front:
      arm(-1, [-62, -70], [-47, -100]) +
      arm(1, [54, -54], [68, -68]) +
      put(78, -30, SHARD, { turn: 130, scale: 0.7 }) +
      line('M86-62v9M94-56v9', '#c2f6ff', 2),
  },
  anxious: {
    tail: 'M-30-18C-60-10-50-36-62-42S-56-64-66-72',
    neck: [0, -114, 0],
    feet: foot(-14, -9, -10) + foot(14, -9, 10),
    front:
      arm(-1, [-42, -44], [-11, -70]) +
      arm(1, [42, -44], [11, -70]) +
      line('M56-72q5 8 0 16M64-76q7 12 0 24', '#c2f6ff', 2),
  },
  won: {
    tail: 'M-30-18C-66-8-90-24-84-48S-62-56-70-44',
    neck: [0, -124, 4],
    feet: foot(-26, -13, 24) + foot(26, -13, -24),
    front:
      put(74, -122, halo('#ff8fa0') + RUBY, { turn: 12, scale: 0.88 }) +
      arm(-1, [-62, -74], [-72, -104]) +
      arm(1, [62, -74], [70, -100]) +
      sparkles('#ffe680', [-88, -128, 1.1], [90, -160, 1], [86, -66, 0.8], [0, -195, 0.8]),
  },
  lost: {
    tail: 'M-30-16C-52-4-66-16-90-7',
    neck: [1, -108, 7],
    front:
      arm(-1, [-44, -52], [-40, -30]) +
      arm(1, [44, -52], [40, -30]) +
      put(64, -14, SHARD, { turn: 10, scale: 0.45 }) +
      put(86, -11, SHARD, { turn: 128, scale: 0.32 }),
  },
};

/** Stands on the origin. */
export function mouse(pose: Pose): string {
  const { tail, neck, feet = STANDING, front } = FIGURES[pose];
  const [x, y, turn] = neck;
  return [
    faded(0.3, oval(0, -6, 54, 6, '#0a0820')),
    line(tail, PINK.light, 5.5),
    BODY,
    feet,
    put(x, y, head(pose), { turn }),
    front,
  ].join('');
}
