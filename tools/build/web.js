// What only the default web build has: it can be installed, plays offline and runs under a strict policy.
import { contentSecurityPolicy } from './contentSecurityPolicy.js';
import { serviceWorker } from './serviceWorker.js';
import { webManifest } from './webManifest.js';

/**
 * The dev server gets none of it: a cache would hide edits, and live reload needs what the policy forbids.
 * @param {string | undefined} mode
 * @returns {Promise<{ entries: string[], plugins: import('webpack').WebpackPluginInstance[] }>}
 */
export async function webBuild(mode) {
  if (mode === 'development') return { entries: [], plugins: [] };
  return {
    entries: ['./src/offline.ts'],
    plugins: [webManifest, contentSecurityPolicy, await serviceWorker()],
  };
}
