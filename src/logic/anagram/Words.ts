import { Trie } from './Trie';
import { ENTRY, HEADER, ROLE_SIGNS, STANDING_SIGNS } from './wordFile';

/** Small enough that a slow phone still draws its frames between steps. */
const ENTRIES_PER_STEP = 1000;
/** Two letters side by side read as chance, not as a word. */
const SHORTEST_OFFENCE = 3;

/** The bits of a word's mark in the trie. Dealing reads only the last two. */
const VALID = 1;
const FAMILIAR = 2;
const SOLUTION = 4;
const AVOIDED = 8;

function markFor(standing: string | undefined, role: string | undefined): number {
  return (
    (standing === STANDING_SIGNS.refused ? 0 : VALID) |
    (standing === STANDING_SIGNS.familiar ? FAMILIAR : 0) |
    (role === ROLE_SIGNS.finale || role === ROLE_SIGNS.solution ? SOLUTION : 0) |
    (role === ROLE_SIGNS.avoided ? AVOIDED : 0)
  );
}

/** The dictionary. Words and racks are in capitals. */
export class Words {
  /** Whether the rare words have yet to come. Until then it deals, but calls no word invalid. */
  lacksRare = false;

  private constructor(
    private trie: Trie,
    /** The common nine-letter words that the last round draws on. */
    readonly finaleWords: readonly string[],
  ) {}

  /** Builds in short steps, yielding the fraction done. Throws if the text is cut short or is another file. */
  static *read(text: string): Generator<number, Words> {
    const header = HEADER.exec(text);
    if (!header) throw new Error('Not a dictionary file');
    const entries = Number(header[1]);
    const trie = new Trie(Number(header[2]));
    const finaleWords: string[] = [];
    const entry = new RegExp(ENTRY);
    entry.lastIndex = header[0].length;
    for (let done = 0; done < entries; done++) {
      if (done % ENTRIES_PER_STEP === 0) yield done / entries;
      const match = entry.exec(text);
      if (!match) throw new Error(`The dictionary breaks off after ${done} of ${entries} words`);
      trie.add(Number(match[1]), match[2] ?? '', markFor(match[3], match[4]));
      if (match[4] === ROLE_SIGNS.finale) finaleWords.push(trie.lastWord);
    }
    return new Words(trie, finaleWords);
  }

  static readAll(text: string): Words {
    const steps = Words.read(text);
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  }

  /** For one that was read from the common words alone. */
  complete(whole: Words): void {
    this.trie = whole.trie;
    this.lacksRare = false;
  }

  has(word: string): boolean {
    this.checkWhole();
    return this.is(word, VALID);
  }

  /** All that tie for longest, in alphabetical order. None is offensive. */
  longestFamiliar(rack: string): string[] {
    return this.longest(rack, FAMILIAR);
  }

  /** The longest first, and then in alphabetical order. None is offensive. */
  familiar(rack: string): string[] {
    const found: string[] = [];
    this.trie.eachWordFrom(rack, (word, mark) => mark & FAMILIAR && found.push(word));
    return found.sort((one, other) => other.length - one.length);
  }

  /** The length of the longest valid word, which may be too rare to show. */
  bestScore(rack: string): number {
    this.checkWhole();
    return this.longest(rack, VALID)[0]?.length ?? 0;
  }

  /** Whether a last round's letters, in this order, would give an answer away. */
  solvesFinale(letters: string): boolean {
    return this.is(letters, SOLUTION);
  }

  /** Whether racks avoid this very word. It may still score. */
  isOffence(word: string): boolean {
    return this.is(word, AVOIDED);
  }

  /** Whether any run of these letters, read from left to right, is a word that racks avoid. */
  spellsOffence(letters: string): boolean {
    for (let start = 0; start < letters.length; start++) {
      for (let end = start + SHORTEST_OFFENCE; end <= letters.length; end++) {
        if (this.is(letters.slice(start, end), AVOIDED)) return true;
      }
    }
    return false;
  }

  private checkWhole(): void {
    if (this.lacksRare) throw new Error('A word was judged before the rare words had come');
  }

  private is(word: string, bit: number): boolean {
    return (this.trie.markOf(word) & bit) !== 0;
  }

  private longest(rack: string, bit: number): string[] {
    let found: string[] = [];
    this.trie.eachWordFrom(rack, (word, mark) => {
      if ((mark & bit) === 0) return;
      const length = found[0]?.length ?? 0;
      if (word.length > length) found = [word];
      else if (word.length === length) found.push(word);
    });
    return found;
  }
}
