import type { ArtFiles } from '../generate';
import { hostSheet } from '../hostSheet';
import { card } from './card';
import { help } from './help';
import { HOST_SIZE, mouse } from './host';
import { map } from './map';
import { bench, wall } from './room';
import { charms, wares } from './wares';

export const files: ArtFiles = {
  ...map,
  'trigame/card.svg': [card, 3000],
  'trigame/help.svg': [help, 3000],
  'trigame/host.svg': [hostSheet(HOST_SIZE.width, HOST_SIZE.height, mouse), 3200],
  'trigame/wall.svg': [wall, 700],
  'trigame/bench.svg': [bench, 600],
  'trigame/wares.svg': [wares, 1200],
  'trigame/charms.svg': [charms, 600],
};
