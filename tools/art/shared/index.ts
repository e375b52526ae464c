import type { ArtFiles } from '../generate';
import { confetti } from './confetti';
import { fairground } from './fairground';
import { icon, spark } from './icon';
import { installable } from './installable';

const appIcons = Object.entries(await installable(icon));
import { stars } from './stars';

export const files: ArtFiles = {
  'shared/stars.svg': [stars, 600],
  'shared/spark.svg': [spark, 500],
  'shared/confetti.svg': [confetti, 1500],
  'shared/fairground.svg': [fairground, 1200],
  'shared/icon.svg': [icon, 1000],
  ...Object.fromEntries(appIcons.map(([name, content]) => [name, [content, 15000]])),
};
