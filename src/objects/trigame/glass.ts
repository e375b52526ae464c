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
  G3: { light: '#c2ffd6', pale: '#6cec9c', face: '#22c968', shade: '#12a152', dark: '#0a733f' },
  G4: { light: '#ffe2b8', pale: '#ffb866', face: '#ff8a1f', shade: '#e0660d', dark: '#a8440a' },
  G5: { light: '#d2e6ff', pale: '#8dbaff', face: '#4488ff', shade: '#2c62ec', dark: '#2446c0' },
  G6: { light: '#fff0f8', pale: '#ffc4e4', face: '#ff94ce', shade: '#f064b0', dark: '#c43c8c' },
  G7: { light: '#f6ffc4', pale: '#dcf872', face: '#b2e22a', shade: '#84bb16', dark: '#578a10' },
  G8: { light: '#f7d0ff', pale: '#e388ff', face: '#c53df2', shade: '#9a22cc', dark: '#6c1699' },
  G9: { light: '#ccfff8', pale: '#72f2e0', face: '#14cdb8', shade: '#0aa39c', dark: '#08757a' },
  G10: { light: '#b9b0f0', pale: '#7468c4', face: '#463c94', shade: '#322a73', dark: '#221c54' },
  G11: { light: '#ffffff', pale: '#f0faff', face: '#d6eeff', shade: '#a5cdf0', dark: '#7aa3d6' },
  G12: { light: '#fffef0', pale: '#fff3a8', face: '#ffe05c', shade: '#ffb52e', dark: '#e07f14' },
};

export const BRASS = { light: '#ffe396', face: '#e0a53a', dark: '#8a5410' } as const;
/** The dark metal between panes, and behind the pieces. */
export const LEAD = '#0b1838';
