import { addToHead } from './page.js';
import { sha256 } from './sha256.js';

/**
 * @param {string} page
 * @returns {string}
 */
function policyFor(page) {
  const inlineStyles = [...page.matchAll(/<style>(.*?)<\/style>/gs)].map(
    ([, css = '']) => `'${sha256(css)}'`,
  );
  return [
    "default-src 'none'",
    "script-src 'self'",
    "worker-src 'self'",
    `style-src 'self' ${inlineStyles.join(' ')}`,
    // Phaser's default textures are data: images, and its loader decodes through blob: addresses.
    "img-src 'self' data: blob:",
    // The player's own song.
    'media-src blob:',
    "font-src 'self'",
    "connect-src 'self'",
    "manifest-src 'self'",
    // These two do not fall back to default-src.
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/**
 * In a meta tag, so that it holds on any static host.
 * @type {import('webpack').WebpackPluginInstance}
 */
export const contentSecurityPolicy = {
  apply(compiler) {
    compiler.hooks.thisCompilation.tap('contentSecurityPolicy', (compilation) => {
      addToHead(
        compilation,
        (page) => `<meta http-equiv="Content-Security-Policy" content="${policyFor(page)}">`,
      );
    });
  },
};
