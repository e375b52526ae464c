import type { ArtFiles } from '../generate';
import { card, help } from './help';
import { host } from './host';

export const files: ArtFiles = {
  'taquin/card.svg': [card, 3000],
  'taquin/help.svg': [help, 3000],
  'taquin/host.svg': [host, 3500],
};
