import { definition } from '../logic/taquin/definition';
import type { Taquin } from '../logic/taquin/Taquin';
import { SearchClient } from '../platform/search/SearchClient';
import { openBackend } from '../platform/storage/Backend';
import { PhotoFile } from '../platform/storage/PhotoFile';
import { withTimeLimit } from '../platform/storage/withTimeLimit';
import type { TaquinWords } from '../text/taquin/en';
import type { LazySetUp } from '../ui/screens/SetUpScreen';
import type { LoadContext, GameCode } from './GameCode';
import { loadContent, type Content } from '../scenes/taquin/content';
import { FreeScene } from '../scenes/taquin/FreeScene';
import { LevelScene } from '../scenes/taquin/LevelScene';
import { scenery } from '../scenes/taquin/scenery';
import { search } from '../scenes/taquin/search';
import { toySounds } from '../scenes/taquin/sounds';
import '../ui/taquin/world.css';

// Always the browser's storage, because a portal's follows the player's account off the device.
const photos = new PhotoFile(() => withTimeLimit(openBackend()));

const setUps = (): Promise<typeof import('./taquin.setUps')> =>
  import(/* webpackChunkName: "taquin-set-ups" */ './taquin.setUps');
const SET_UPS: Partial<Record<string, LazySetUp>> = {
  custom: { load: async () => (await setUps()).PickSize },
  picture: { load: async () => (await setUps()).pickPicture(photos) },
};

export function load({ services, signal }: LoadContext): GameCode<Taquin, Content> {
  // One worker serves every play, because its tables are slow to build.
  const solver = new SearchClient(
    () =>
      new Worker(
        /* webpackChunkName: "taquin-worker" */ new URL('../scenes/taquin/worker.ts', import.meta.url),
      ),
    search,
    signal,
  );
  let last: Content | undefined;
  return {
    definition,
    contentFor: (deal) => loadContent(deal, photos, signal),
    createScene(controls) {
      const { content } = controls.session;
      // Once is enough for a replay and all its tries.
      if (last !== (last = content) && content.lacksPhoto)
        services.notices.warn((services.locale.words as TaquinWords).photoMissing);
      return content.level ? new LevelScene(services, controls) : new FreeScene(services, controls, solver);
    },
    loadReviewer: async () =>
      (await import(/* webpackChunkName: "taquin-review" */ './taquin.review')).reviewer,
    scenery,
    soundsFor: () => toySounds,
    setUpFor: (mode) => SET_UPS[mode],
  };
}
