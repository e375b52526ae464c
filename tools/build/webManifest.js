import fs from 'node:fs';
import path from 'node:path';
import webpack from 'webpack';
import { addToHead } from './page.js';

const FOLDER = path.resolve(import.meta.dirname, '../../assets/web');
const LINKS =
  '<link rel="manifest" href="app.webmanifest"><link rel="apple-touch-icon" href="icon-maskable.png">';

/**
 * Ships the manifest and its icons without hashes in their names, since an installed app keeps the addresses.
 * @type {webpack.WebpackPluginInstance}
 */
export const webManifest = {
  apply(compiler) {
    compiler.hooks.thisCompilation.tap('webManifest', (compilation) => {
      compilation.hooks.additionalAssets.tap('webManifest', () => {
        for (const name of fs.readdirSync(FOLDER)) {
          compilation.emitAsset(
            name,
            new webpack.sources.RawSource(fs.readFileSync(path.join(FOLDER, name))),
          );
        }
      });
      addToHead(compilation, () => LINKS);
    });
  },
};
