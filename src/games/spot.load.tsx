import type { Deal } from '../logic/core/Deal';
import { JOURNEY } from '../logic/journey/levels';
import { definition, diffsFor, type SpotContent } from '../logic/spot/definition';
import type { Marathon } from '../logic/spot/Marathon';
import type { Spot } from '../logic/spot/Spot';
import type { SpotLevel } from '../logic/spot/SpotLevel';
import { MARATHON } from '../logic/spot/tour';
import type { PlayControls } from '../scenes/PlayControls';
import { Collector } from '../scenes/spot/Collector';
import { loadContent } from '../scenes/spot/content';
import { FreeScene } from '../scenes/spot/FreeScene';
import { LevelScene } from '../scenes/spot/LevelScene';
import { MarathonScene } from '../scenes/spot/MarathonScene';
import { GALLERY, addressOf } from '../scenes/spot/pictureFiles';
import { PictureOrder } from '../scenes/spot/PictureOrder';
import { Pictures } from '../scenes/spot/Pictures';
import { scenery } from '../scenes/spot/scenery';
import { gallerySounds } from '../scenes/spot/sounds';
import { WatchedMarathonScene } from '../scenes/spot/WatchedMarathonScene';
import type { SetUp } from '../ui/screens/SetUpScreen';
import { albumKnob, type AlbumSource } from '../ui/spot/Album';
import { PickCategory } from '../ui/spot/PickCategory';
import type { LoadContext, GameCode } from './GameCode';
import '../ui/spot/world.css';

export function load({
  services,
  game,
  signal,
}: LoadContext): GameCode<Spot | SpotLevel | Marathon, SpotContent> {
  const pictures = new Pictures(signal);
  const collector = new Collector(services.records, game);
  const order = new PictureOrder(services.records, game);
  const studio = { pictures, collector };
  const source: AlbumSource = {
    gallery: GALLERY,
    thumbnailOf: (id) => addressOf(id, 'thumbnail.avif'),
    read: () => Promise.all([collector.album(), pictures.changesOf(Object.values(GALLERY).flat())]),
  };
  const setUp: SetUp = (props) => <PickCategory {...props} source={source} />;

  /** What was loaded to choose a deal's parameters, for the deal that has those very ones. */
  const loaded = new WeakMap<Deal['parameters'], SpotContent>();

  /** The picture that is due, unless one is named, and then the changes that are newest to this player. */
  async function chooseParameters(wanted: Deal): Promise<Deal['parameters']> {
    const { mode, parameters: named } = wanted;
    if (named.diffs !== undefined) return named;
    const isDue = mode !== JOURNEY && mode !== MARATHON && named.picture === undefined;
    const parameters = isDue ? await order.choose(named.category) : named;
    const deal = { ...wanted, parameters };
    const content = await loadContent(deal, pictures, signal);
    const diffs = diffsFor(deal, content, await collector.album());
    const chosen = diffs ? { ...parameters, diffs } : parameters;
    loaded.set(chosen, content);
    return chosen;
  }

  return {
    definition,
    contentFor: (deal) => loaded.get(deal.parameters) ?? loadContent(deal, pictures, signal),
    createScene(controls) {
      const { level, tour } = controls.session.content;
      if (level) return new LevelScene(services, controls as PlayControls<SpotLevel, SpotContent>, studio);
      if (!tour) return new FreeScene(services, controls, studio, order);
      const Scene = controls.isWatched ? WatchedMarathonScene : MarathonScene;
      return new Scene(services, controls as PlayControls<Marathon, SpotContent>, studio);
    },
    loadReviewer: async () =>
      (await import(/* webpackChunkName: "spot-review" */ './spot.review')).reviewerOf(pictures),
    soundsFor: () => gallerySounds,
    scenery,
    mapKnob: (ui, go) => albumKnob(ui, source, (parameters) => go({ mode: 'relaxed', parameters })),
    setUpFor: (mode) => (mode === MARATHON ? undefined : setUp),
    chooseParameters,
  };
}
