/** Noun, verb, adjective, adverb and other. */
export type PartOfSpeech = 'n' | 'v' | 'a' | 'r' | 'o';

export interface Meaning {
  /** The form that the text explains, in lower case: `go` for WENT. */
  base: string;
  part: PartOfSpeech;
  text: string;
}

/** A line: the words that share a meaning, then its part of speech and base form, and its text. */
const LINE = /^([a-z ]+)\|([nvaro]) ([a-z]+)\|(.+)$/;
/** By this last line a file is known to be whole. */
export const END_OF_PIECE = '.';

/** The name of the file that holds a word's meaning. */
export const pieceOf = (word: string): string => word.charAt(0).toLowerCase();

/** By word, in capitals. Throws if the text is cut short or is another file. */
export function readPiece(file: string): Map<string, Meaning> {
  const lines = file.trim().split(/\r?\n/);
  if (lines.pop() !== END_OF_PIECE) throw new Error('The meanings break off');
  const meanings = new Map<string, Meaning>();
  for (const line of lines) {
    const [, words, part, base = '', text = ''] = LINE.exec(line) ?? [];
    if (!words) throw new Error(`Not a meaning: ${line}`);
    const meaning = { base, part: part as PartOfSpeech, text };
    for (const word of words.toUpperCase().split(' ')) meanings.set(word, meaning);
  }
  return meanings;
}
