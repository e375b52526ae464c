import { readFileSync } from 'node:fs';
import type { ArtFiles } from '../generate';
import { card, help } from './help';
import { host } from './host';

export const files: ArtFiles = {
  'spot/card.avif': [await card(readFileSync('assets/spot/animals/forest-pond/picture.avif'), 5500), 5500],
  'spot/help.svg': [help, 3000],
  'spot/host.svg': [host, 2500],
};
