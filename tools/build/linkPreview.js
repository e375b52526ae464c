import fs from 'node:fs';
import path from 'node:path';
import webpack from 'webpack';
import { addToHead } from './page.js';

/** Only the services that draw a link's card fetch it. */
export const PREVIEW = 'preview.jpg';
const SOURCE = path.resolve(import.meta.dirname, '../../assets/shared', PREVIEW);

/**
 * The tags that index.html cannot have by itself, because Open Graph takes no relative address.
 * @param {URL | undefined} site
 * @returns {string}
 */
function tagsFor(site) {
  const card = `<meta name="twitter:card" content="${site ? 'summary_large_image' : 'summary'}">`;
  if (!site) return card;
  const tags = Object.entries({
    url: site.href,
    image: new URL(PREVIEW, site).href,
    'image:width': '1200',
    'image:height': '630',
    'image:alt': 'Pentarcade: a mouse, a raccoon, a rabbit, a cat and a firefly',
  }).map(([name, value]) => `<meta property="og:${name}" content="${value.replaceAll('&', '&amp;')}">`);
  return tags.join('') + card;
}

/**
 * Gives a shared link its picture, where the site's address is known.
 * @param {URL | undefined} site
 * @returns {webpack.WebpackPluginInstance}
 */
export const linkPreview = (site) => ({
  apply(compiler) {
    compiler.hooks.thisCompilation.tap('linkPreview', (compilation) => {
      compilation.hooks.additionalAssets.tap('linkPreview', () => {
        if (site) compilation.emitAsset(PREVIEW, new webpack.sources.RawSource(fs.readFileSync(SOURCE)));
      });
      addToHead(compilation, () => tagsFor(site));
    });
  },
});
