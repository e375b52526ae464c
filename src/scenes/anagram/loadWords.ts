import type Phaser from 'phaser';
import wordFile from '../../../assets/anagram/words.txt';
import { Words } from '../../logic/anagram/Words';
import { Problem } from '../../logic/Problem';
import { download, fileName, type Progress } from '../download';
import type { Stage } from '../Stage';

const KEY = 'anagram-words';
const DOWNLOAD_SHARE = 0.8;
const SLICE_MILLISECONDS = 12;

/** Builds the trie in slices, so that the progress bar moves, and keeps it for later visits. */
export async function loadWords(scene: Phaser.Scene, stage: Stage, progress: Progress): Promise<Words> {
  const { registry, cache } = scene;
  if (!registry.has(KEY)) scene.load.text(KEY, wordFile);
  await download(scene, stage, (fraction) => progress(fraction * DOWNLOAD_SHARE));
  if (!registry.has(KEY)) {
    const file = cache.text.get(KEY) as string;
    cache.text.remove(KEY);
    registry.set(
      KEY,
      await build(file, (fraction) => progress(DOWNLOAD_SHARE + fraction * (1 - DOWNLOAD_SHARE))),
    );
  }
  return registry.get(KEY) as Words;
}

async function build(file: string, progress: Progress): Promise<Words> {
  const steps = Words.read(file);
  try {
    for (let sliceStart = performance.now(); ;) {
      const step = steps.next();
      if (step.done) return step.value;
      if (performance.now() - sliceStart < SLICE_MILLISECONDS) continue;
      progress(step.value);
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
  } catch {
    // Cut short on the way, or a host's error page in its place.
    throw new Problem('download', { file: fileName(wordFile) });
  }
}
