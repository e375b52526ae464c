import type { ArtFiles } from '../generate';
import { hostSheet } from '../hostSheet';
import { card, help, lanternCard, lanternHelp } from './help';
import { firefly, HOST_SIZE } from './host';

export const files: ArtFiles = {
  'maze/host.svg': [hostSheet(HOST_SIZE.width, HOST_SIZE.height, firefly), 2400],
  'maze/card.svg': [card, 3000],
  'maze/card-lantern.svg': [lanternCard, 3000],
  'maze/help.svg': [help, 3000],
  'maze/help-lantern.svg': [lanternHelp, 3000],
};
