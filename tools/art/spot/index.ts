import type { ArtFiles } from '../generate';
import { card } from './card';
import { help } from './help';
import { host } from './host';

export const files: ArtFiles = {
  'spot/card.svg': [card, 3000],
  'spot/help.svg': [help, 3000],
  'spot/host.svg': [host, 2500],
};
