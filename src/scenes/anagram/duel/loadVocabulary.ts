import file from '../../../../assets/anagram/rivals.txt';
import { Vocabulary } from '../../../logic/anagram/duel/Vocabulary';
import { download } from '../../../platform/files/download';

let vocabulary: Vocabulary | undefined;

/** Fetched with the first duel, and kept for as long as the page. */
export async function loadVocabulary(signal: AbortSignal): Promise<Vocabulary> {
  return (vocabulary ??= await download(file, async (got) => new Vocabulary(await got.text()), { signal }));
}
