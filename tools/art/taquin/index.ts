import type { ArtFiles } from '../generate';
import { card } from './card';
import { help } from './help';
import { host } from './host';
import { map } from './map';
import { paperTag, tea, wool } from './props';
import { table } from './table';
import { tileSheet } from './toy';

export const files: ArtFiles = {
  ...map,
  'taquin/card.svg': [card, 3000],
  'taquin/help.svg': [help, 3000],
  'taquin/host.svg': [host, 3500],
  'taquin/table.svg': [table, 2000],
  'taquin/tea.svg': [tea, 1500],
  'taquin/wool.svg': [wool, 600],
  'taquin/tag.svg': [paperTag, 600],
  'taquin/tiles.svg': [tileSheet, 1500],
};
