import { definition, type TaquinContent } from '../logic/taquin/definition';
import { LevelSchema } from '../logic/taquin/level';
import type { Taquin } from '../logic/taquin/Taquin';
import { loadLevel } from '../platform/files/loadLevel';
import { SearchClient } from '../platform/search/SearchClient';
import { PickSize } from '../ui/taquin/PickSize';
import type { LoadContext, GameCode } from './GameCode';
import { scenery } from '../scenes/taquin/scenery';
import { search } from '../scenes/taquin/search';
import { TaquinScene } from '../scenes/taquin/TaquinScene';
import { toySounds } from '../scenes/taquin/sounds';
import '../ui/taquin/world.css';

const LEVELS = new URL('../../assets/taquin/levels.json', import.meta.url).href;

export function load({ services, signal }: LoadContext): GameCode<Taquin, TaquinContent> {
  // One worker serves every play, because its tables are slow to build.
  const solver = new SearchClient(
    () =>
      new Worker(
        /* webpackChunkName: "taquin-worker" */ new URL('../scenes/taquin/worker.ts', import.meta.url),
      ),
    search,
    signal,
  );
  return {
    definition,
    contentFor: async (deal) => ({ level: await loadLevel(LEVELS, LevelSchema, deal, signal) }),
    createScene: (controls) => new TaquinScene(services, controls, solver),
    scenery,
    soundsFor: () => toySounds,
    setUpFor: (mode) => (mode === 'custom' ? PickSize : undefined),
  };
}
