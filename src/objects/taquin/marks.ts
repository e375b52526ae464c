// A tile's shape tells its home row, and its colour its home column. The pictures in assets/ are drawn from these too.
import { at } from '../../logic/helpers/at';
import { KINDS, type Kind } from '../../logic/taquin/layout';

export interface Shades {
  light: string;
  face: string;
  dark: string;
}

export interface Mark extends Shades {
  /** An SVG path round the origin, for a tile that is 100 wide. */
  outline: string;
  /** How far below the origin a number sits best. */
  middle: number;
}

/** Diamond, square, triangle, circle, star. */
const SHAPES = [
  { outline: 'M-5-32Q0-37 5-32L32-5Q37 0 32 5L5 32Q0 37-5 32L-32 5Q-37 0-32-5Z', middle: 0 },
  { outline: 'M-18-26H18Q26-26 26-18V18Q26 26 18 26H-18Q-26 26-26 18V-18Q-26-26-18-26Z', middle: 0 },
  { outline: 'M-5-29Q0-37 5-29L32 18Q36 27 26 27H-26Q-36 27-32 18Z', middle: 8 },
  { outline: 'M0-29A29 29 0 0 1 0 29A29 29 0 0 1 0-29Z', middle: 0 },
  {
    outline:
      'M-3-31Q0-36 3-31L12-15 30-11Q36-10 32-5L19 8 21 26Q22 32 16 30L0 22-16 30Q-22 32-21 26L-19 8-32-5Q-36-10-30-11L-12-15Z',
    middle: 2,
  },
];

/** Red, green, blue, amber, violet. */
const ENAMELS: Shades[] = [
  { light: '#ff7d84', face: '#e82c48', dark: '#a01334' },
  { light: '#55dc94', face: '#12a562', dark: '#096a45' },
  { light: '#6db4ff', face: '#2469ea', dark: '#173fa0' },
  { light: '#ffd240', face: '#f59608', dark: '#b05a06' },
  { light: '#bf94ff', face: '#8546e4', dark: '#54269e' },
];

export const BRASS: Shades = { light: '#fff0a0', face: '#f7bd2e', dark: '#a86a10' };
export const MAPLE: Shades = { light: '#fff1d0', face: '#f3d39a', dark: '#c58a48' };
export const WALNUT: Shades = { light: '#a05a2c', face: '#7f4220', dark: '#52260f' };
export const STEEL: Shades = { light: '#eef3fa', face: '#a3b0c4', dark: '#4a5468' };
export const PIN_RED = at(ENAMELS, 0);
/** The lettering, and the depths of the tray. */
export const INK = '#3a1a0a';

/** The prize that waits in the last cell. */
export const BRASS_STAR: Mark = { ...at(SHAPES, 4), ...BRASS };

export function markOf(tile: number, columns: number): Mark {
  return { ...at(SHAPES, Math.floor((tile - 1) / columns)), ...at(ENAMELS, (tile - 1) % columns) };
}

/** In a mosaic, each kind of tile differs from the others in both shape and colour. */
export function mosaicMark(kind: Kind): Mark {
  const index = KINDS.indexOf(kind);
  return { ...at(SHAPES, index), ...at(ENAMELS, index) };
}
