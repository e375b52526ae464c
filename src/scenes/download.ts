import Phaser from 'phaser';
import { Problem } from '../logic/Problem';
import type { Stage } from './Stage';

export type Progress = (fraction: number) => void;

/** Inline data has no name of its own: the file that holds it is the page. */
export function fileName(address: string): string {
  const path = address.startsWith('data:') ? location.pathname : address;
  return path.slice(path.lastIndexOf('/') + 1).slice(0, 80) || 'index.html';
}

/** Runs a scene's loader over what has been queued on it. Throws a Problem that names a file that failed. */
export function download(scene: Phaser.Scene, stage: Stage, progress: Progress): Promise<void> {
  const { Events } = Phaser.Loader;
  const { load } = scene;
  const files = load.list.getArray();
  // The loader empties a file once it is done with it.
  const wanted = files.map(({ cache, key, url }) => ({ cache, key, address: url as string }));
  // The loader's own progress counts files, which says nothing while one large file arrives.
  const report = (): void =>
    progress(files.reduce((sum, file) => sum + Math.max(0, file.percentComplete), 0) / files.length);
  return new Promise((resolve, reject) => {
    load.on(Events.FILE_PROGRESS, report);
    load.once(Events.COMPLETE, () => {
      load.off(Events.FILE_PROGRESS, report);
      // A file that arrives but cannot be decoded raises no error event, so look at what was cached.
      const failed = wanted.find(({ cache, key }) => !cache.exists(key));
      if (failed) reject(new Problem('download', { file: fileName(failed.address) }));
      else resolve();
    });
    load.start();
    stage.wake();
  });
}
