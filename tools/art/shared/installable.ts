import sharp from 'sharp';
import { palette } from '../../../src/palette';

/** A launcher may cut away all but a circle of 80% of the width. At this share the five shapes stay inside it. */
const MASKABLE_SHARE = 0.75;

const ICONS = [
  { src: 'icon-192.png', size: 192, purpose: 'any' },
  { src: 'icon-512.png', size: 512, purpose: 'any' },
  { src: 'icon-maskable.png', size: 512, purpose: 'maskable' },
];

const manifest = {
  name: 'Pentarcade',
  short_name: 'Pentarcade',
  description: 'Five quick games of words, pictures and puzzles.',
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: palette.ground,
  theme_color: palette.ground,
  categories: ['games'],
  icons: ICONS.map(({ src, size, purpose }) => ({
    src,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose,
  })),
};

function rasterise(icon: string, size: number, maskable: boolean): Promise<Buffer> {
  const margin = maskable ? (size * (1 - MASKABLE_SHARE)) / 2 : 0;
  const image = sharp(Buffer.from(icon)).resize(size - 2 * margin);
  if (maskable)
    image.flatten({ background: palette.ground }).extend({ ...sides(margin), background: palette.ground });
  return image.png({ palette: true }).toBuffer();
}

function sides(width: number): Record<'top' | 'right' | 'bottom' | 'left', number> {
  return { top: width, right: width, bottom: width, left: width };
}

/** The web app manifest and its icons, by path under assets/. */
export async function installable(icon: string): Promise<Record<string, string | Buffer>> {
  const files: Record<string, string | Buffer> = {
    'web/app.webmanifest': `${JSON.stringify(manifest, null, 2)}\n`,
  };
  for (const { src, size, purpose } of ICONS)
    files[`web/${src}`] = await rasterise(icon, size, purpose === 'maskable');
  return files;
}
