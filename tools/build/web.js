// What only the default web build has: it can be installed, plays offline and runs under a strict policy.
import { contentSecurityPolicy } from './contentSecurityPolicy.js';
import { linkPreview } from './linkPreview.js';
import { serviceWorker } from './serviceWorker.js';
import { webManifest } from './webManifest.js';

/**
 * The dev server gets none of it: a cache would hide edits, and live reload needs what the policy forbids.
 * @param {string | undefined} mode
 * @param {URL} [site] Where it will be published.
 * @returns {Promise<{ entries: string[], plugins: import('webpack').WebpackPluginInstance[] }>}
 */
export async function webBuild(mode, site) {
  if (mode === 'development') return { entries: [], plugins: [] };
  return {
    entries: ['./src/offline.ts'],
    plugins: [linkPreview(site), webManifest, contentSecurityPolicy, await serviceWorker()],
  };
}
