import { createHash } from 'node:crypto';

/**
 * A hash as a Content-Security-Policy and an integrity check both spell it.
 * @param {string | Buffer} content
 * @returns {string}
 */
export const sha256 = (content) => `sha256-${createHash('sha256').update(content).digest('base64')}`;
