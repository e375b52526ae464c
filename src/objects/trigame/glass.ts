import type { ShapeName } from '../../logic/trigame/shapes';

/** One colour of glass, from the facet that faces the light to the one that faces away. */
export interface Glass {
  light: string;
  pale: string;
  face: string;
  shade: string;
  dark: string;
}

export const GLASS = {
  cyan: { light: '#c6f7ff', pale: '#86e8fa', face: '#45d6f0', shade: '#27b2d8', dark: '#1688ad' },
  violet: { light: '#ebe0ff', pale: '#cfbbff', face: '#b79cff', shade: '#9473f0', dark: '#6e4dd2' },
  yellow: { light: '#fff4b8', pale: '#ffe47d', face: '#ffd23f', shade: '#f2ae1e', dark: '#cc8710' },
  red: { light: '#ffb0bb', pale: '#ff7a8e', face: '#f43f5e', shade: '#cf2650', dark: '#9c173f' },
  green: { light: '#ccffe4', pale: '#8af2c0', face: '#4be0a0', shade: '#25ba84', dark: '#158a66' },
} as const satisfies Record<string, Glass>;

/** Partners share a colour. */
export const GLASS_OF: Record<ShapeName, Glass> = {
  TL: GLASS.cyan,
  BR: GLASS.cyan,
  TR: GLASS.violet,
  BL: GLASS.violet,
  Y: GLASS.yellow,
  R: GLASS.red,
};

export const BRASS = { light: '#ffe396', face: '#e0a53a', dark: '#8a5410' } as const;
/** The dark metal between panes, and behind the pieces. */
export const LEAD = '#0b1838';
