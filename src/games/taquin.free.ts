// Taquin outside the Journey and the daily. It loads apart, since a level needs neither its scene nor its solver.
import type { Taquin } from '../logic/taquin/Taquin';
import { WorkerClient } from '../platform/worker/WorkerClient';
import type { Content } from '../scenes/taquin/content';
import { FreeScene } from '../scenes/taquin/FreeScene';
import { search } from '../scenes/taquin/search';
import type { GameCode, LoadContext } from './GameCode';

export type CreateScene = GameCode<Taquin, Content>['createScene'];

export function freeScenes({ services, signal }: LoadContext): CreateScene {
  // One worker serves every play, because its tables are slow to build.
  const solver = new WorkerClient(
    () =>
      new Worker(
        /* webpackChunkName: "taquin-worker" */ new URL('../scenes/taquin/worker.ts', import.meta.url),
      ),
    search,
    signal,
  );
  return (controls) => new FreeScene(services, controls, solver);
}
