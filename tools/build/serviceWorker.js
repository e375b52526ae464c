import { PAGE } from './page.js';
import { sha256 } from './sha256.js';

/**
 * Every other file of the game has its hash in its name. The page has not, so a host in mid-upload could pair one
 * version's page with another's worker. With its hash pinned, that install fails and is tried on the next visit.
 * @type {NonNullable<import('workbox-webpack-plugin').GenerateSWConfig['manifestTransforms']>[number]}
 */
function pinPage(entries, compilation) {
  const page = /** @type {import('webpack').Compilation} */ (compilation).getAsset(PAGE);
  if (!page) throw new Error(`${PAGE} was not built`);
  const integrity = sha256(page.source.buffer());
  return { manifest: entries.map((entry) => (entry.url === PAGE ? { ...entry, integrity } : entry)) };
}

/** @returns {Promise<import('webpack').WebpackPluginInstance>} */
export async function serviceWorker() {
  // Workbox is slow to load, so only the builds that use it do.
  const { GenerateSW } = await import('workbox-webpack-plugin');
  return new GenerateSW({
    swDest: 'service-worker.js',
    cacheId: 'pentarcade',
    inlineWorkboxRuntime: true,
    // A new version waits until no tab runs the old one.
    skipWaiting: false,
    // The first visit's tab can then go offline, and it holds its version in the cache like any other tab.
    clientsClaim: true,
    // A link with a tracking parameter is still the cached page.
    ignoreURLParametersMatching: [/.*/],
    manifestTransforms: [pinPage],
  });
}
