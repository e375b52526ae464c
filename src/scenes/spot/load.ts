import { definition } from '../../logic/spot/definition';
import { pictureOf } from '../../logic/spot/gallery';
import type { Spot } from '../../logic/spot/Spot';
import { PickCategory } from '../../ui/spot/PickCategory';
import type { LoadContext, LoadedGame } from '../LoadedGame';
import { GALLERY } from './pictureFiles';
import { PictureOrder } from './PictureOrder';
import { Pictures, type Picture } from './Pictures';
import { SpotScene } from './SpotScene';

export function load({ services, game, signal }: LoadContext): LoadedGame<Spot, Picture> {
  const pictures = new Pictures(signal);
  const order = new PictureOrder(services.records, game);
  return {
    definition,
    contentFor: (deal) => pictures.get(pictureOf(GALLERY, deal)),
    createScene: (controls) => new SpotScene(services, controls, pictures, order),
    setUpFor: () => PickCategory,
    chooseParameters: ({ category }) => order.choose(category),
  };
}
