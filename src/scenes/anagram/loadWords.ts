import commonFile from '../../../assets/anagram/common-words.txt';
import wholeFile from '../../../assets/anagram/words.txt';
import { Words } from '../../logic/anagram/Words';
import type { Progress, Watch } from '../../platform/files/download';
import { downloadPacked } from '../../platform/files/downloadPacked';
import { nextTask } from '../../platform/time/nextTask';

/** Short enough to fit beside a frame of play. */
const SLICE_MILLISECONDS = 6;

/** Kept for as long as the page, since it is slow to build. */
let dictionary: Words | undefined;

/** At first without the rare words, which are three quarters of the bytes. */
export async function loadWords(watch: Watch): Promise<Words> {
  if (dictionary) return dictionary;
  const common = await downloadPacked(commonFile, build, watch);
  return (dictionary ??= Object.assign(common, { lacksRare: true }));
}

/** `progress` reaches 1 with the last byte, and the words are in a moment later. */
export async function addRareWords(words: Words, signal: AbortSignal, progress?: Progress): Promise<void> {
  const read = (file: string): Promise<Words> => {
    progress?.(1);
    return build(file);
  };
  if (words.lacksRare) words.complete(await downloadPacked(wholeFile, read, { signal, progress }));
}

/** In slices, so that frames go on. */
async function build(file: string): Promise<Words> {
  const steps = Words.read(file);
  for (let sliceStart = performance.now(); ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - sliceStart < SLICE_MILLISECONDS) continue;
    await nextTask();
    sliceStart = performance.now();
  }
}
