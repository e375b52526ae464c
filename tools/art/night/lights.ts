// Lights for a night out of doors: the moon, paper lanterns, and strings of them.
import { symbol } from '../scenery';
import { disc, line, oval, put } from '../svg';
import { dots, garland } from '../taquin/map/paint';
import type { Prop } from '../terrain';
import { glow, prop, WOOD } from './paints';

export const MOON = symbol(
  glow(0, 0, 120, 'moon') + disc(0, 0, 36, '#ecd9a6') + disc(-3, -2, 32.5, '#fff6d8'),
  dots('-13,-9 10,10', '#f0e0b0', 14) + dots('9,-17 -14,14', '#f0e0b0', 7),
);

/** It hangs from the origin. */
export const paperLantern = (colour: string): string =>
  symbol(
    glow(0, 12, 32) + line('M0 0V26', '#e08440', 1.4),
    oval(0, 12, 9, 8.5, colour) + oval(0, 12, 6, 8.5, '#ffe9b090') + oval(0, 12, 2.6, 8, '#fff6e0'),
    line('M-3 4H3M-3 20H3', '#b9501e', 2.4),
  );

/** Two poles, with lamps or flags strung between them. */
export const strung = (pieces: string[]): Prop =>
  prop(
    170,
    20,
    glow(0, 0, 100, 'warm', 26),
    line('M-80 0V-92M80 0V-92', WOOD.dark, 5) + line('M-81-2V-92M79-2V-92', WOOD.light, 1.6),
    put(-80, -88, garland(160, 0, pieces)),
  );

export const MIST = prop(
  0,
  0,
  glow(0, 0, 130, 'moon', 24),
  line('M-80 0H30M-30 11H70M50-2H84', '#dfeaff26', 9),
);

/** Two quavers. */
export const NOTES = symbol(
  line('M0 0V-14L10-17V-3M22-14V-28l6 4', '#fff4b8', 2),
  dots('-3,0 7,-3 19,-14', '#fff4b8', 6.5),
);
