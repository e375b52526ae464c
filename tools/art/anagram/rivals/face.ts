// The expressions that all five rivals share. Each looks to the left, where the player's side is.
import type { RivalMood } from '../../../../src/objects/anagram/duel/rivalPoses';
import { STAR } from '../../pieces';
import { disc, line, oval, put, shape } from '../../svg';
import { mirrored, pair } from '../rabbit';

export const DARK = '#2a1f52';
const MOUTH = '#8c1f48';
const WATER = '#7fdcff';

export const drop = (x: number, y: number, scale = 1): string =>
  put(x, y, shape('M0-11C11 4 5 9 0 9S-11 4 0-11Z', WATER) + disc(-2, 3, 1.6, '#fff'), { scale });

interface Eyes {
  /** From the middle of the face to the middle of an eye. */
  apart: number;
  y: number;
  scale: number;
  lid: string;
  brow: string;
  white?: string;
}

export function eyes(mood: RivalMood, { apart, y, scale, lid, brow, white = '#fff' }: Eyes): string {
  const open = (across: number, down: number, pupil = 6): string =>
    oval(0, 0, 11, 12, white) +
    disc(across, down, pupil, DARK) +
    disc(across + 2, down - 2, pupil / 3, '#fff');
  const sly = open(-3.5, 3) + shape('M-12-1a12 12.5 0 0 1 24 0Z', lid) + line('M-11-1h22', DARK, 2.4);
  const eye = {
    thinking: open(-3.5, -4.5),
    ready: sly,
    stung: oval(0, 0, 12.5, 14, white) + disc(0, 0, 3.2, DARK),
    gloating: line('M-9 3Q0-11 9 3', DARK, 4),
    won: shape(STAR, DARK, 2.6) + shape(STAR, '#ffd23f', 1),
    lost: line('M-9-1Q0 9 9-1', DARK, 4) + drop(0, 17, 0.8),
  }[mood];
  const [raised, low, worried] = ['M-9-20q9-7 18 0', 'M-10-12 9-17', 'M-9-23q7 7 19 6'];
  const [left, right] = {
    thinking: ['M-9-16h18', raised],
    ready: [low, low],
    stung: [worried, worried],
    gloating: [low, raised],
    won: [raised, raised],
    lost: ['M-9-15q7 6 19 6', 'M-9-15q7 6 19 6'],
  }[mood].map((path) => put(apart, y, line(path, brow, 3.4), { scale }));
  return (
    put(-apart, y, eye, { scale }) + put(apart, y, eye, { scale }) + mirrored(left ?? '') + (right ?? '')
  );
}

/** `half` is half its width. `teeth` hang from the upper lip of one that is open. */
export function mouth(mood: RivalMood, half: number, ink: string, teeth = ''): string {
  const grin = (depth: number): string =>
    shape(`M${-half} -3Q0 4 ${half} -3Q${half * 0.7} ${depth} 0 ${depth}T${-half} -3Z`, MOUTH, 1) +
    oval(0, depth - 3, half * 0.4, 4, '#ff7fa8') +
    teeth;
  return {
    thinking: line(`M${-half * 0.7} 3Q0-1 ${half * 0.6} 1`, ink, 3) + teeth,
    ready: line(`M${-half * 0.8} 0Q${half * 0.3} 9 ${half} -6m-3-3 6 5`, ink, 3) + teeth,
    stung: oval(0, 6, Math.max(7, half * 0.4), 9, MOUTH) + teeth,
    gloating: grin(15),
    won: grin(20),
    lost: line(`M${-half * 0.8} 9Q0-7 ${half * 0.8} 9`, ink, 3),
  }[mood];
}

export const blush = (apart: number, y: number, colour: string): string =>
  pair(oval(apart, y, 9, 5.5, colour));
