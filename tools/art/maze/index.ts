import type { ArtFiles } from '../generate';
import { hostSheet } from '../hostSheet';
import { card, lanternCard } from './card';
import { cabinet, ornament } from './cabinet';
import { garden } from './garden';
import { glasshouse } from './glasshouse';
import { help, lanternHelp } from './help';
import { firefly, HOST_SIZE } from './host';
import { map } from './map';
import { perch } from './plants';

export const files: ArtFiles = {
  ...map,
  'maze/garden.svg': [garden, 4600],
  'maze/glasshouse.svg': [glasshouse, 900],
  'maze/perch.svg': [perch, 600],
  'maze/cabinet.svg': [cabinet, 4000],
  'maze/ornament.svg': [ornament, 500],
  'maze/host.svg': [hostSheet(HOST_SIZE.width, HOST_SIZE.height, firefly), 2400],
  'maze/card.svg': [card, 3000],
  'maze/card-lantern.svg': [lanternCard, 3000],
  'maze/help.svg': [help, 3000],
  'maze/help-lantern.svg': [lanternHelp, 3500],
};
