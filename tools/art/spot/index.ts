import type { ArtFiles } from '../generate';
import { card } from './card';
import { help } from './help';
import { floor, frame, lamp, panelling, plant, rope, wallpaper } from './gallery';
import { host } from './host';
import { map } from './map';

export const files: ArtFiles = {
  'spot/card.svg': [card, 3000],
  'spot/help.svg': [help, 3000],
  'spot/host.svg': [host, 2500],
  'spot/wallpaper.svg': [wallpaper, 400],
  'spot/panelling.svg': [panelling, 900],
  'spot/floor.svg': [floor, 400],
  'spot/lamp.svg': [lamp, 600],
  'spot/plant.svg': [plant, 600],
  'spot/rope.svg': [rope, 600],
  'spot/frame.svg': [frame, 500],
  ...map,
};
