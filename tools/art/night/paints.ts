// The materials of the maps that are set at night, lit from the upper left, and its lights.
import { GLASS } from '../../../src/objects/trigame/glass';
import { radiance, symbol } from '../scenery';
import { oval, put, tag } from '../svg';
import type { Prop } from '../terrain';

export interface Tones {
  light: string;
  face: string;
  dark: string;
}

export const tones = (light: string, face: string, dark: string): Tones => ({ light, face, dark });

export const WOOD = tones('#d4975a', '#a3643a', '#6b3a2c');
export const STONE = tones('#b4bbe0', '#858dbd', '#585f96');
export const BRICK = tones('#e58a5a', '#bd5c44', '#843a42');
export const METAL = tones('#ffe396', '#e0a53a', '#a4681e');
export const COPPER = tones('#7fe0c4', '#3aa899', '#22707a');
export const LEAF = tones('#45b392', '#25867c', '#175a68');
export const SNOW = tones('#f6fbff', '#d3e6fb', '#9fbdea');
export const ICE = tones('#c6f7ff', '#74d4f2', '#3d9ad6');
export const LAMPLIGHT = '#ffdf7e';
export const FLAME = '#ff8a2e';
/** Doorways and holes. */
export const DEEP = '#231a48';
export const SHADE = '#16106040';

const LIGHTS = {
  warm: '#ffb545',
  cyan: GLASS.cyan.face,
  violet: '#d9a0ff',
  green: GLASS.green.face,
  pink: '#ff7fb0',
  moon: '#c4dcff',
  lime: '#e4ff5a',
};
export type Light = keyof typeof LIGHTS;

export function glow(x: number, y: number, across: number, light: Light = 'warm', down = across): string {
  return oval(x, y, across, down, radiance(LIGHTS[light]));
}

export function prop(width: number, height: number, ...parts: string[]): Prop {
  return { width, height, art: symbol(...parts) };
}

export const flipped = (art: string): string => tag('g', { transform: 'scale(-1 1)' }, art);

/** Places are written `x,y` or `x,y,scale`, with spaces between. A negative scale faces the other way. */
export function placesIn(places: string): [x: number, y: number, scale: number][] {
  return (places.match(/\S+/g) ?? []).map((place) => {
    const [x = 0, y = 0, scale = 1] = place.split(',').map(Number);
    return [x, y, scale];
  });
}

export function copies(piece: Prop | string, places: string): string {
  const art = typeof piece === 'string' ? symbol(piece) : piece.art;
  return placesIn(places)
    .map(([x, y, scale]) =>
      put(x, y, scale < 0 ? flipped(art) : art, Math.abs(scale) === 1 ? {} : { scale: Math.abs(scale) }),
    )
    .join('');
}

/** `count` of a piece, turned evenly round the origin. */
export function radiating(count: number, piece: string): string {
  const art = symbol(piece);
  return Array.from({ length: count }, (_, index) => put(0, 0, art, { turn: (index * 360) / count })).join(
    '',
  );
}

/** A window or a door with a round head, standing on `y`. */
export function arch(x: number, y: number, half: number, height: number): string {
  return `M${x - half} ${y}v${half - height}a${half} ${half} 0 0 1 ${half * 2} 0V${y}Z`;
}
