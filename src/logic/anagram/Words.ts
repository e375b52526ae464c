import { Trie } from './Trie';
import { ENTRY, HEADER, SIGNS } from './wordFile';

/** Small enough that a slow phone still draws its frames between steps. */
const ENTRIES_PER_STEP = 1000;
/** Two letters side by side read as chance, not as a word. */
const SHORTEST_OFFENCE = 3;

const SIGN_ORDER: readonly string[] = Object.values(SIGNS);
const markFor = (sign: string): number => SIGN_ORDER.indexOf(sign) + 1;
const FAMILIAR = [SIGNS.familiar, SIGNS.finale].map(markFor);
const VALID = [SIGNS.familiar, SIGNS.finale, SIGNS.rare, SIGNS.offensive].map(markFor);
const OFFENSIVE = [SIGNS.offensive, SIGNS.refused].map(markFor);

/** The dictionary. Words and racks are in capitals. */
export class Words {
  private constructor(
    private readonly trie: Trie,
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
      const sign = match[3] ?? '';
      trie.add(Number(match[1]), match[2] ?? '', markFor(sign));
      if (sign === SIGNS.finale) finaleWords.push(trie.lastWord);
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

  has(word: string): boolean {
    return VALID.includes(this.trie.markOf(word));
  }

  /** All that tie for longest, in alphabetical order. None is offensive. */
  longestFamiliar(rack: string): string[] {
    return this.longest(rack, FAMILIAR);
  }

  /** The length of the longest valid word, which may be too rare to show. */
  bestScore(rack: string): number {
    return this.longest(rack, VALID)[0]?.length ?? 0;
  }

  /** Whether any run of these letters, read from left to right, is an offensive word. */
  spellsOffence(letters: string): boolean {
    for (let start = 0; start < letters.length; start++) {
      for (let end = start + SHORTEST_OFFENCE; end <= letters.length; end++) {
        if (OFFENSIVE.includes(this.trie.markOf(letters.slice(start, end)))) return true;
      }
    }
    return false;
  }

  private longest(rack: string, marks: readonly number[]): string[] {
    let found: string[] = [];
    this.trie.eachWordFrom(rack, (word, mark) => {
      if (!marks.includes(mark)) return;
      const length = found[0]?.length ?? 0;
      if (word.length > length) found = [word];
      else if (word.length === length) found.push(word);
    });
    return found;
  }
}
