import type { ArtFiles } from '../generate';
import { card, help, lanternCard, lanternHelp } from './help';

export const files: ArtFiles = {
  'maze/card.svg': [card, 3000],
  'maze/card-lantern.svg': [lanternCard, 3000],
  'maze/help.svg': [help, 3000],
  'maze/help-lantern.svg': [lanternHelp, 3000],
};
