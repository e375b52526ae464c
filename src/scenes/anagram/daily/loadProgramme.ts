import file from '../../../../assets/anagram/daily.txt';
import type { Programme } from '../../../logic/anagram/daily/DailyRacks';
import { programmeFor, readKeyWords } from '../../../logic/anagram/daily/programme';
import type { Words } from '../../../logic/anagram/Words';
import { downloadPacked } from '../../../platform/files/downloadPacked';

export async function loadProgramme(date: string, words: Words, signal: AbortSignal): Promise<Programme> {
  return programmeFor(date, await downloadPacked(file, readKeyWords, { signal }), words);
}
