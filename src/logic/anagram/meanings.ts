/** Noun, verb, adjective, adverb and other. */
export type PartOfSpeech = 'n' | 'v' | 'a' | 'r' | 'o';

export interface Meaning {
  /** The form that the text explains, in lower case: `go` for WENT. */
  base: string;
  part: PartOfSpeech;
  text: string;
}

/** A line: the words that share a meaning, then its part of speech and base form, and its text. */
const LINE = /^([a-z ]+)\|([nvaro]) ([a-z]+)\|(.+)$/gm;

/** The name of the file that holds a word's meaning. */
export const pieceOf = (word: string): string => word.charAt(0).toLowerCase();

/** By word, in capitals. */
export function readPiece(file: string): Map<string, Meaning> {
  const meanings = new Map<string, Meaning>();
  for (const [, words = '', part, base = '', text = ''] of file.matchAll(LINE)) {
    const meaning = { base, part: part as PartOfSpeech, text };
    for (const word of words.toUpperCase().split(' ')) meanings.set(word, meaning);
  }
  return meanings;
}
