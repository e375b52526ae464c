import type { ArtFiles } from '../generate';
import { card, help, rabbit } from './help';

export const files: ArtFiles = {
  'anagram/card.svg': [card, 3000],
  'anagram/help.svg': [help, 3000],
  'anagram/rabbit.svg': [rabbit, 3000],
};
