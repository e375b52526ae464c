import { pieceOf, readPiece, type Meaning } from '../../../logic/anagram/meanings';
import { downloadPacked } from '../../../platform/files/downloadPacked';

/** Kept for as long as the page. A failed one is forgotten, so that the next look tries again. */
const pieces = new Map<string, Promise<Map<string, Meaning>>>();

async function loadPiece(name: string): Promise<Map<string, Meaning>> {
  const address = new URL(`../../../../assets/anagram/meanings/${name}.txt`, import.meta.url).href;
  try {
    return await downloadPacked(address, readPiece);
  } catch (error) {
    pieces.delete(name);
    throw error;
  }
}

/** Undefined for a word that has no meaning. Throws if its file cannot be fetched. */
export async function lookUp(word: string): Promise<Meaning | undefined> {
  const name = pieceOf(word);
  const piece = pieces.get(name) ?? loadPiece(name);
  pieces.set(name, piece);
  return (await piece).get(word);
}
