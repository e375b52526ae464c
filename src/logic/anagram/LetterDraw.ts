import type { Random } from '../core/Random';
import { RACK_SIZE } from './state';
import type { Words } from './Words';

const VOWELS = { A: 15, E: 21, I: 13, O: 13, U: 5 };
// prettier-ignore
const CONSONANTS = {
  B: 2, C: 3, D: 6, F: 2, G: 3, H: 2, J: 1, K: 1, L: 5, M: 4, N: 8,
  P: 4, Q: 1, R: 9, S: 9, T: 9, V: 1, W: 1, X: 1, Y: 1, Z: 1,
};

function pileOf(counts: Record<string, number>): string[] {
  return Object.entries(counts).flatMap(([letter, count]) => Array<string>(count).fill(letter));
}

/** Fills one rack from the weighted piles, without replacement. A full rack takes no more. */
export class LetterDraw {
  private drawn = '';
  private vowels = pileOf(VOWELS);
  private consonants = pileOf(CONSONANTS);

  constructor(
    private readonly random: Random,
    private readonly words: Words,
  ) {}

  get letters(): string {
    return this.drawn;
  }

  get full(): boolean {
    return this.drawn.length === RACK_SIZE;
  }

  /** What a full rack has so few of that it can make hardly a word. It looks at no words, so it gives none away. */
  get shortage(): 'vowels' | 'consonants' | undefined {
    if (!this.full) return undefined;
    const vowels = this.drawn.split('').filter((letter) => letter in VOWELS).length;
    if (vowels === 0) return 'vowels';
    return RACK_SIZE - vowels <= 1 ? 'consonants' : undefined;
  }

  vowel(): void {
    this.drawFrom(this.vowels);
  }

  consonant(): void {
    this.drawFrom(this.consonants);
  }

  /** Puts back whatever was drawn and deals nine letters, four or five of them vowels. */
  automatic(): void {
    this.drawn = '';
    this.vowels = pileOf(VOWELS);
    this.consonants = pileOf(CONSONANTS);
    const vowelCount = 4 + this.random.below(2);
    const piles = Array.from({ length: RACK_SIZE }, (_, index) =>
      index < vowelCount ? this.vowels : this.consonants,
    );
    for (const pile of this.random.shuffled(piles)) this.drawFrom(pile);
  }

  private drawFrom(pile: string[]): void {
    if (this.full) return;
    const mixed = this.random.shuffled(pile);
    const letter =
      mixed.find((next) => !this.words.spellsOffence(this.drawn + next)) ?? this.random.pick(pile);
    pile.splice(pile.indexOf(letter), 1);
    this.drawn += letter;
  }
}
