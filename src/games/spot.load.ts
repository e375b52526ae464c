import { definition } from '../logic/spot/definition';
import { pictureOf } from '../logic/spot/gallery';
import type { Spot } from '../logic/spot/Spot';
import { PickCategory } from '../ui/spot/PickCategory';
import type { LoadContext, GameCode } from './GameCode';
import { GALLERY } from '../scenes/spot/pictureFiles';
import { PictureOrder } from '../scenes/spot/PictureOrder';
import { Pictures, type Picture } from '../scenes/spot/Pictures';
import { SpotScene } from '../scenes/spot/SpotScene';
import { gallerySounds } from '../scenes/spot/sounds';
import '../ui/spot/world.css';

export function load({ services, game, signal }: LoadContext): GameCode<Spot, Picture> {
  const pictures = new Pictures(signal);
  const order = new PictureOrder(services.records, game);
  return {
    definition,
    contentFor: (deal) => pictures.get(pictureOf(GALLERY, deal)),
    createScene: (controls) => new SpotScene(services, controls, pictures, order),
    soundsFor: () => gallerySounds,
    setUpFor: () => PickCategory,
    chooseParameters: ({ category }) => order.choose(category),
  };
}
