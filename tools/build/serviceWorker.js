import { PREVIEW } from './linkPreview.js';
import { sha256 } from './sha256.js';

/** Whoever hosts the game may put their own maze in this file. */
const REPLACEABLE = /\/board\.\w+\.txt$/;

/**
 * Lists each file with its hash, so that a host in mid-upload cannot get a wrong one into the cache.
 * @type {NonNullable<import('workbox-webpack-plugin').GenerateSWConfig['manifestTransforms']>[number]}
 */
function pinFiles(entries, compilation) {
  const manifest = entries.map(({ url, size }) => {
    const file = /** @type {import('webpack').Compilation} */ (compilation).getAsset(url);
    if (!file) throw new Error(`${url} was not built`);
    return {
      url,
      size,
      revision: null,
      integrity: REPLACEABLE.test(url) ? '' : sha256(file.source.buffer()),
    };
  });
  return { manifest };
}

/** @returns {Promise<import('webpack').WebpackPluginInstance>} */
export async function serviceWorker() {
  // Workbox is slow to load, so only the builds that use it do.
  const { InjectManifest } = await import('workbox-webpack-plugin');
  return new InjectManifest({
    swSrc: './src/serviceWorker.ts',
    swDest: 'service-worker.js',
    exclude: [PREVIEW],
    manifestTransforms: [pinFiles],
  });
}
