import { DAILY } from '../logic/daily/day';
import { JOURNEY } from '../logic/journey/levels';
import { definition } from '../logic/taquin/definition';
import type { Taquin } from '../logic/taquin/Taquin';
import { PhotoFile } from '../platform/storage/PhotoFile';
import { withTimeLimit } from '../platform/storage/withTimeLimit';
import type { TaquinWords } from '../text/taquin/en';
import type { LazySetUp } from '../ui/screens/SetUpScreen';
import type { LoadContext, GameCode } from './GameCode';
import type { CreateScene } from './taquin.free';
import { loadContent, type Content } from '../scenes/taquin/content';
import { LevelScene } from '../scenes/taquin/LevelScene';
import { scenery } from '../scenes/taquin/scenery';
import { toySounds } from '../scenes/taquin/sounds';
import '../ui/taquin/world.css';

/** One for the whole visit, since it holds any photo that storage would not take. */
let photoFile: PhotoFile | undefined;

const setUps = (): Promise<typeof import('./taquin.setUps')> =>
  import(/* webpackChunkName: "taquin-set-ups" */ './taquin.setUps');

export function load(context: LoadContext): GameCode<Taquin, Content> {
  const { services, signal } = context;
  const photos = (photoFile ??= new PhotoFile(withTimeLimit(services.files)));
  const setUpOf: Partial<Record<string, LazySetUp>> = {
    custom: { load: async () => (await setUps()).PickSize },
    picture: { load: async () => (await setUps()).pickPicture(photos) },
  };
  let freeScene: CreateScene | undefined;
  let last: Content | undefined;
  return {
    definition,
    async contentFor(deal) {
      const [content, free] = await Promise.all([
        loadContent(deal, photos, signal),
        [JOURNEY, DAILY].includes(deal.mode)
          ? undefined
          : import(/* webpackChunkName: "taquin-free" */ './taquin.free'),
      ]);
      freeScene ??= free?.freeScenes(context);
      return content;
    },
    createScene(controls) {
      const { content } = controls.session;
      // Once is enough for a replay and all its tries.
      if (last !== (last = content) && content.lacksPhoto)
        services.notices.warn((services.locale.words as TaquinWords).photoMissing);
      return freeScene && !content.level ? freeScene(controls) : new LevelScene(services, controls);
    },
    loadReviewer: async () =>
      (await import(/* webpackChunkName: "taquin-review" */ './taquin.review')).reviewer,
    scenery,
    soundsFor: () => toySounds,
    setUpFor: (mode) => setUpOf[mode],
  };
}
