import { WorkerClient } from '../worker/WorkerClient';
import { bakeInSlices, type Recipe } from './bake';

export type Baker = WorkerClient<Recipe, Float32Array>;

/** A long note takes a slow phone more than a frame, so sounds are baked off the page. The worker starts when asked. */
export const startBaker = (): Baker =>
  new WorkerClient(
    () => new Worker(/* webpackChunkName: "sound-worker" */ new URL('./worker.ts', import.meta.url)),
    bakeInSlices,
    new AbortController().signal,
  );
