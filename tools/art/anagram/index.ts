import type { ArtFiles } from '../generate';
import { hostSheet } from '../hostSheet';
import { put, svg } from '../svg';
import { card } from './card';
import { help } from './help';
import { EMPTY_HAT, host, HOST_SIZE } from './host';
import { map } from './map';
import { badge, dove, drum, moon, valance } from './props';
import { LEAPING } from './rabbit';
import { rivalFiles } from './rivals';
import { stage } from './stage';

const { width, height } = HOST_SIZE;

export const files: ArtFiles = {
  ...map,
  'anagram/card.svg': [card, 3000],
  'anagram/help.svg': [help, 3500],
  'anagram/host.svg': [hostSheet(width, height, host), 3200],
  'anagram/hat.svg': [svg(width, height, put(width / 2, height, EMPTY_HAT)), 700],
  'anagram/rabbit.svg': [svg(260, 214, put(130, 112, LEAPING)), 1200],
  'anagram/stage.svg': [stage, 2400],
  'anagram/valance.svg': [valance, 600],
  'anagram/drum.svg': [drum, 500],
  'anagram/badge.svg': [badge, 500],
  'anagram/dove.svg': [dove, 900],
  'anagram/moon.svg': [moon, 600],
  ...rivalFiles,
};
