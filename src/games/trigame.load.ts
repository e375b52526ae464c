import { definition } from '../logic/trigame/definition';
import type { TriGame } from '../logic/trigame/TriGame';
import { SearchClient } from '../platform/search/SearchClient';
import type { LoadContext, GameCode } from './GameCode';
import { scenery } from '../scenes/trigame/scenery';
import { search } from '../scenes/trigame/search';
import { TriGameScene } from '../scenes/trigame/TriGameScene';
import { workshopSounds } from '../scenes/trigame/sounds';
import '../ui/trigame/world.css';

export function load({ services, signal }: LoadContext): GameCode<TriGame, undefined> {
  const hints = new SearchClient(
    () =>
      new Worker(
        /* webpackChunkName: "trigame-worker" */ new URL('../scenes/trigame/worker.ts', import.meta.url),
      ),
    search,
    signal,
  );
  return {
    definition,
    contentFor: () => undefined,
    createScene: (controls) => new TriGameScene(services, controls, hints),
    scenery,
    soundsFor: () => workshopSounds,
  };
}
