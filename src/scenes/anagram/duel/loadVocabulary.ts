import file from '../../../../assets/anagram/rivals.txt';
import { Vocabulary } from '../../../logic/anagram/duel/Vocabulary';
import { downloadPacked } from '../../../platform/files/downloadPacked';

let vocabulary: Vocabulary | undefined;

/** Fetched with the first duel, and kept for as long as the page. */
export async function loadVocabulary(signal: AbortSignal): Promise<Vocabulary> {
  return (vocabulary ??= await downloadPacked(file, (text) => new Vocabulary(text), { signal }));
}
