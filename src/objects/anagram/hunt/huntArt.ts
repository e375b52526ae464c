import { BLANK, type Special } from '../../../logic/anagram/letters';
import { palette, tones, type Tone } from '../../../palette';
import type { Art } from '../../Art';
import { corners, disc, lettering, polygon, ring, roundedBox, star, type Context } from '../../paint';
import { TILE_TONES } from '../letterArt';
import { paintBadge, SPECIAL_TONES } from '../specials';

const square = (name: string, side: number, paint: Art['paint']): Art => ({
  name,
  width: side,
  height: side,
  paint,
});

/** A tile on the wheel. A picked one sinks, and turns from light to dark. */
export function coinArt(letter: string, side: number, special: Special | undefined, isPicked: boolean): Art {
  const tone: Tone = special ? SPECIAL_TONES[special] : TILE_TONES.rack;
  return square(`coin ${letter} ${isPicked}`, side, (context) => {
    const radius = side * 0.465;
    const middle = { x: side / 2, y: isPicked ? side - radius : radius };
    disc(context, middle.x, side - radius, radius, isPicked ? tones.mint.face : tone.edge);
    disc(context, middle.x, middle.y, radius * (isPicked ? 0.86 : 1), isPicked ? '#0d5c4a' : tone.face);
    const colour = isPicked ? '#ffffff' : palette.ground;
    if (!isPicked) gleam(context, middle.x, middle.y, radius);
    lettering(context, letter, { ...middle, size: side * (letter === BLANK ? 0.66 : 0.58), colour });
    if (special) paintBadge(context, special, { x: side * 0.83, y: side * 0.17 }, side * 0.17);
  });
}

function gleam(context: Context, x: number, y: number, radius: number): void {
  Object.assign(context, { strokeStyle: '#ffffffe6', lineWidth: radius * 0.08, lineCap: 'round' });
  context.beginPath();
  context.arc(x, y, radius * 0.82, Math.PI * 1.08, Math.PI * 1.36);
  context.stroke();
}

/** The magic circle that the tiles lie on. */
export const circleArt = (size: number): Art =>
  square('circle', size, (context) => {
    const middle = { x: size / 2, y: size / 2 };
    const sheen = context.createRadialGradient(middle.x, middle.y, 0, middle.x, middle.y, size / 2);
    sheen.addColorStop(0, '#4a3bb0');
    sheen.addColorStop(1, '#191250');
    disc(context, middle.x, middle.y, size / 2, tones.yellow.face);
    context.fillStyle = sheen;
    context.beginPath();
    context.arc(middle.x, middle.y, size * 0.485, 0, Math.PI * 2);
    context.fill();
    ring(context, middle.x, middle.y, size * 0.46, size * 0.006, '#8173e866');
  });

export const emblemArt = (size: number): Art =>
  square('emblem', size, (context) => {
    const middle = { x: size / 2, y: size / 2 };
    polygon(context, corners(middle, 8, size * 0.3, size * 0.09), 0.5, '#8173e8');
    for (const { x, y } of corners(middle, 8, size * 0.45)) disc(context, x, y, size * 0.025, '#b9aeff');
  });

export const haloArt = (side: number): Art =>
  square('halo', side + 12, (context) =>
    ring(context, side / 2 + 6, side / 2 + 6, side / 2 + 3, 5, tones.yellow.face),
  );

/** Only a found word's cells are raised tiles, and a longest word's `prize` cells have a star. */
export type CellLook = 'open' | 'prize' | 'missed' | 'found' | 'best';

export function cellArt(letter: string, side: number, look: CellLook, isGolden: boolean): Art {
  return square(`cell ${letter} ${look} ${isGolden}`, side, (context) => {
    const size = side - Math.max(1, Math.round(side * 0.06));
    const box = { x: (side - size) / 2, y: (side - size) / 2, width: size, height: size };
    const radius = size * 0.2;
    const middle = { x: side / 2, y: side / 2 };
    if (look === 'found' || look === 'best') {
      const tone = isGolden ? SPECIAL_TONES.golden : look === 'best' ? tones.mint : TILE_TONES.rack;
      roundedBox(context, box, radius, tone.edge);
      roundedBox(context, { ...box, height: size * 0.91 }, radius, tone.face);
      lettering(context, letter, { ...middle, y: side * 0.465, size: size * 0.76, colour: palette.ground });
      return;
    }
    const rim = Math.max(1, size * (isGolden ? 0.09 : 0.04));
    const hollow = { x: box.x + rim, y: box.y + rim, width: size - 2 * rim, height: size - 2 * rim };
    roundedBox(context, box, radius, isGolden ? tones.yellow.face : '#d9678c');
    roundedBox(context, hollow, radius - rim, '#4a0b29');
    if (look === 'prize' && !isGolden && !letter) star(context, middle, size * 0.28, '#b04a6f');
    if (isGolden && !letter)
      polygon(context, corners(middle, 8, size * 0.26, size * 0.08), 0.5, tones.yellow.face);
    lettering(context, letter, {
      ...middle,
      size: size * 0.72,
      colour: look === 'missed' ? '#ffd0dd' : '#9af5cd',
    });
  });
}
