import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import opentype, { type Font } from 'opentype.js';
import { path, place, type Paint } from './svg';

type Weight = 700 | 900;
const fonts = new Map<string, Font>();

function fontFor(letter: string, weight: Weight): Font {
  for (const subset of ['latin', 'cyrillic', 'latin-ext']) {
    const file = `@fontsource/nunito/files/nunito-${subset}-${weight}-normal.woff`;
    const font =
      fonts.get(file) ??
      opentype.parse(new Uint8Array(readFileSync(createRequire(import.meta.url).resolve(file))).buffer);
    fonts.set(file, font);
    if (font.charToGlyphIndex(letter) > 0) return font;
  }
  throw new Error(`Nunito has no ${letter}`);
}

export interface LetteringOptions {
  align?: 'left' | 'centre' | 'right';
  weight?: Weight;
  spacing?: number;
}

/** One line of Latin or Cyrillic as paths, with its baseline at y. Centred on x unless told otherwise. */
export function lettering(
  words: string,
  x: number,
  y: number,
  size: number,
  fill: Paint,
  { align = 'centre', weight = 900, spacing = 0 }: LetteringOptions = {},
): string {
  let width = 0;
  const letters = Array.from(words, (letter) => {
    const font = fontFor(letter, weight);
    const glyph = font.charToGlyph(letter);
    const scale = size / font.unitsPerEm;
    // In font units, because opentype.js can write NaN when it rounds fractions.
    const outline = glyph.getPath(0, 0, font.unitsPerEm).toPathData(1);
    const drawn = outline && place(width, 0, path(outline, fill), { scale });
    width += (glyph.advanceWidth ?? 0) * scale + spacing;
    return drawn;
  });
  return place(x - width * { left: 0, centre: 0.5, right: 1 }[align], y, letters);
}
