// Art from a package: Nunito's letters (OFL).
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import opentype from 'opentype.js';
import { put, shape } from './svg';

const { resolve } = createRequire(import.meta.url);

const fontFile = readFileSync(resolve('@fontsource/nunito/files/nunito-latin-900-normal.woff'));
const font = opentype.parse(new Uint8Array(fontFile).buffer);
/** Outlines are traced at this size in whole numbers, then scaled. */
const TRACED_SIZE = 100;
const CAPITAL_HEIGHT = 70;

/** Centred on the origin. */
export function lettering(text: string, size: number, fill: string): string {
  const glyphs = Array.from(text, (character) => font.charToGlyph(character));
  const widths = glyphs.map((glyph) => ((glyph.advanceWidth ?? 0) * TRACED_SIZE) / font.unitsPerEm);
  const left = -sum(widths) / 2;
  const outlines = glyphs.map((glyph, index) =>
    trace(glyph.getPath(left + sum(widths.slice(0, index)), CAPITAL_HEIGHT / 2, TRACED_SIZE)),
  );
  return put(0, 0, shape(outlines.join(''), fill), { scale: size / TRACED_SIZE });
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function trace({ commands }: opentype.Path): string {
  const steps = commands.map((step) => {
    if (step.type === 'Z') return 'Z';
    const control = step.type === 'Q' || step.type === 'C' ? [step.x1, step.y1] : [];
    if (step.type === 'C') control.push(step.x2, step.y2);
    return step.type + [...control, step.x, step.y].map(Math.round).join(' ');
  });
  return steps.join('').replaceAll(' -', '-');
}
