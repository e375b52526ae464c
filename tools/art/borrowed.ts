// Art from a package: Nunito's letters (OFL).
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import opentype from 'opentype.js';
import { put, shape } from './svg';

const { resolve } = createRequire(import.meta.url);

function load(alphabet: string): opentype.Font {
  const file = readFileSync(resolve(`@fontsource/nunito/files/nunito-${alphabet}-900-normal.woff`));
  return opentype.parse(new Uint8Array(file).buffer);
}

const [latin, cyrillic] = [load('latin'), load('cyrillic')];
/** Small lettering is traced at this size, then scaled. */
const TRACED_SIZE = 100;
const CAPITAL_SHARE = 0.7;

/** A path in whole numbers, centred on the origin. */
export function outlineOf(text: string, size: number): { d: string; width: number } {
  const glyphs = Array.from(text, (character) =>
    (/\p{Script=Cyrillic}/u.test(character) ? cyrillic : latin).charToGlyph(character),
  );
  const widths = glyphs.map((glyph) => ((glyph.advanceWidth ?? 0) * size) / latin.unitsPerEm);
  const width = sum(widths);
  const outlines = glyphs.map((glyph, index) =>
    trace(glyph.getPath(sum(widths.slice(0, index)) - width / 2, (size * CAPITAL_SHARE) / 2, size)),
  );
  return { d: outlines.join(''), width };
}

/** Centred on the origin. */
export function lettering(text: string, size: number, fill: string): string {
  return put(0, 0, shape(outlineOf(text, TRACED_SIZE).d, fill), { scale: size / TRACED_SIZE });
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
