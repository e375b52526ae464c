import type { ArtFiles } from '../generate';
import { hostSheet } from '../hostSheet';
import { card, help } from './help';
import { HOST_SIZE, mouse } from './host';

export const files: ArtFiles = {
  'trigame/card.svg': [card, 3000],
  'trigame/help.svg': [help, 3000],
  'trigame/host.svg': [hostSheet(HOST_SIZE.width, HOST_SIZE.height, mouse), 3200],
};
