import { LONG_WORD, RIVALS } from './level';
import { BLANK } from '../letters';
import { lacking, type Rack } from './rack';

/** Racks are built round words from these first bands, which nearly everyone knows. */
export const EVERYDAY_BANDS = 3;

const A = 'A'.charCodeAt(0);

/** A bit for each different letter. */
function maskOf(letters: string): number {
  let mask = 0;
  for (const letter of letters) if (letter !== BLANK) mask |= 1 << (letter.charCodeAt(0) - A);
  return mask;
}

/** What the rivals know: common words in five bands, the commonest band first. */
export class Vocabulary {
  /** The long words that racks are built round. */
  readonly longWords: readonly string[];
  private readonly bands: { word: string; mask: number }[][];

  /** A line for each band. Throws if the text is cut short or is another file. */
  constructor(text: string) {
    const lines = text.split(/\r?\n/);
    if (lines.length !== RIVALS.length + 1 || /[^A-Z\s]/.test(text)) throw new Error('Not a vocabulary file');
    const bands = lines.slice(0, -1).map((line) => line.split(' '));
    this.bands = bands.map((band) => band.map((word) => ({ word, mask: maskOf(word) })));
    this.longWords = bands
      .slice(0, EVERYDAY_BANDS)
      .flat()
      .filter(({ length }) => length >= LONG_WORD);
  }

  /** The words of the first so many bands that the rack allows. */
  wordsFor({ letters, required = '' }: Rack, bands: number = RIVALS.length): string[] {
    const held = maskOf(letters);
    const blanks = letters.includes(BLANK) ? 1 : 0;
    const fits = ({ word, mask }: { word: string; mask: number }): boolean => {
      const others = mask & ~held;
      // Clearing the lowest bit excuses one letter. This rules out nearly every word before any is counted.
      if ((blanks ? others & (others - 1) : others) !== 0) return false;
      return word.includes(required) && lacking(word, letters) <= blanks;
    };
    return this.bands.slice(0, bands).flatMap((band) => band.filter(fits).map(({ word }) => word));
  }
}
