import type { ArtFiles } from '../generate';
import { card, help } from './help';

export const files: ArtFiles = {
  'trigame/card.svg': [card, 3000],
  'trigame/help.svg': [help, 3000],
};
