import type { ArtFiles } from '../generate';
import { bundle } from './bundle';
import { drawCover } from './cover';

const preview = await drawCover(bundle, 1200, 630, 'Pentarcade')
  .jpeg({ quality: 84, mozjpeg: true })
  .toBuffer();

export const files: ArtFiles = { 'shared/preview.jpg': [preview, 115_000] };
