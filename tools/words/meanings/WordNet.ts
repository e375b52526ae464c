import { readFileSync } from 'node:fs';
import path from 'node:path';

const FILES = { n: 'noun', v: 'verb', a: 'adj', r: 'adv' } as const;
export type Part = keyof typeof FILES;
export const PARTS = Object.keys(FILES) as Part[];
/** The digit after the `%` in a sense's key. Both 3 and 5 are adjectives. */
const PART_OF_KEY = ' nvara';

export interface Sense {
  /** Without its examples. */
  gloss: string;
  /** Whether the word has a capital in this sense. */
  isName: boolean;
  /** Whether it belongs to one field, such as baseball or grammar. */
  isJargon: boolean;
  /** Such as `slang` or `ethnic_slur`. */
  usages: string[];
}

/** The files of WordNet's database, as its manual page wndb(5) describes them. Words are in lower case. */
export class WordNet {
  private readonly offsets = new Map<string, string[]>();
  private readonly synsets = new Map<string, string>();
  private readonly irregular = new Map<string, string[]>();
  private readonly counts = new Map<string, number>();

  constructor(private readonly folder: string) {
    for (const part of PARTS) {
      for (const [word, ...rest] of this.fieldsOf(`index.${FILES[part]}`))
        this.offsets.set(`${part} ${word}`, rest.slice(-Number(rest[1])));
      for (const line of this.linesOf(`data.${FILES[part]}`))
        this.synsets.set(`${part} ${line.slice(0, 8)}`, line);
      for (const [word, ...bases] of this.fieldsOf(`${FILES[part]}.exc`))
        this.irregular.set(`${part} ${word}`, bases);
    }
    for (const [key = '', , count] of this.fieldsOf('cntlist.rev')) {
      const [word = '', rest = ''] = key.split('%');
      const part = PART_OF_KEY.charAt(Number(rest.charAt(0))) as Part;
      this.counts.set(`${part} ${word}`, this.uses(part, word) + Number(count));
    }
  }

  /** The notice that heads each file. */
  get licence(): string {
    const lines = readFileSync(path.join(this.folder, 'data.adv'), 'utf8').match(/^ {2}\d+ .*/gm) ?? [];
    return lines.map((line) => `${line.replace(/^ +\d+/, '').trim()}\n`).join('');
  }

  /** How often WordNet's sample texts use it. */
  uses(part: Part, word: string): number {
    return this.counts.get(`${part} ${word}`) ?? 0;
  }

  irregularBases(part: Part, word: string): string[] | undefined {
    return this.irregular.get(`${part} ${word}`);
  }

  /** The commonest first. */
  senses(part: Part, word: string): Sense[] {
    return (this.offsets.get(`${part} ${word}`) ?? []).map((offset) => {
      const [head = '', gloss = ''] = (this.synsets.get(`${part} ${offset}`) ?? '').split(' | ');
      return {
        gloss: gloss.replace(/[;:,]? *(e\.g\.,? *)?(?<=[;:,.)] ?)".*|;[^;"]*" *$/, '').trim(),
        isName: !head.split(/[ (]/).slice(4).includes(word),
        isJargon: head.includes(' ;c '),
        usages: [...head.matchAll(/;u (\d+) n/g)].map(
          ([, usage]) => this.synsets.get(`n ${usage}`)?.split(' ')[4] ?? '',
        ),
      };
    });
  }

  private linesOf(file: string): string[] {
    return readFileSync(path.join(this.folder, file), 'utf8').match(/^\S.*/gm) ?? [];
  }

  private fieldsOf(file: string): string[][] {
    return this.linesOf(file).map((line) => line.trim().split(' '));
  }
}
