// A webpack loader for the large text files. Gzipped at rest, they fit a portal's limit on a package's unzipped size.
import { gzipSync } from 'node:zlib';

export const raw = true;

/** @param {Buffer} source */
export default (source) => gzipSync(source, { level: 9 });
