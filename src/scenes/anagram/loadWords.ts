import wordFile from '../../../assets/anagram/words.txt';
import { Words } from '../../logic/anagram/Words';
import type { Progress } from '../../platform/files/download';
import { downloadPacked } from '../../platform/files/downloadPacked';

const DOWNLOAD_SHARE = 0.8;
const SLICE_MILLISECONDS = 12;

/** Kept for as long as the page, since it is slow to build. */
let dictionary: Words | undefined;

export async function loadWords(progress: Progress, signal: AbortSignal): Promise<Words> {
  const building: Progress = (fraction) => progress(DOWNLOAD_SHARE + fraction * (1 - DOWNLOAD_SHARE));
  const fetching: Progress = (fraction) => progress(fraction * DOWNLOAD_SHARE);
  return (dictionary ??= await downloadPacked(wordFile, (text) => build(text, building), {
    signal,
    progress: fetching,
  }));
}

/** In slices, so that the progress bar moves. */
async function build(file: string, progress: Progress): Promise<Words> {
  const steps = Words.read(file);
  for (let sliceStart = performance.now(); ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - sliceStart < SLICE_MILLISECONDS) continue;
    progress(step.value);
    await new Promise((resolve) => setTimeout(resolve));
    sliceStart = performance.now();
  }
}
