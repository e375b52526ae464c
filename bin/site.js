import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { gzipSync } from 'node:zlib';

/** @type {Record<string, string | undefined>} */
const TEXT_TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
};

/**
 * These are compressed already.
 * @type {Record<string, string | undefined>}
 */
const BINARY_TYPES = {
  '.avif': 'image/avif',
  '.bin': 'application/octet-stream',
  '.mp3': 'audio/mpeg',
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

const HASHED_NAME = /\.[0-9a-f]{8}\.\w+$/;

/** @typedef {{ type: string, plain: Buffer, gzipped: Buffer | undefined }} File */

/**
 * Every file under a folder, by its address. Links are left out, since they may lead outside it.
 * @param {string} folder
 * @param {string} address
 * @returns {[string, File][]}
 */
function readFiles(folder, address) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return readFiles(file, `${address}${entry.name}/`);
    if (!entry.isFile()) return [];
    const extension = path.extname(file);
    const plain = fs.readFileSync(file);
    const type = TEXT_TYPES[extension] ?? BINARY_TYPES[extension] ?? 'application/octet-stream';
    return [
      [address + entry.name, { type, plain, gzipped: TEXT_TYPES[extension] ? gzipSync(plain) : undefined }],
    ];
  });
}

/**
 * @param {http.IncomingMessage} request
 * @returns {boolean}
 */
function acceptsGzip({ headers }) {
  return /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/i.test(String(headers['accept-encoding']));
}

/**
 * A server for a built game. It reads the folder once, so no request ever names a path on the disk.
 * @param {string} folder
 * @returns {http.Server}
 */
export function createSite(folder) {
  if (!fs.existsSync(path.join(folder, 'index.html'))) {
    throw new Error(`There is no built game in ${folder}. In a clone, run "npm run build" first.`);
  }
  const files = new Map(readFiles(folder, '/'));
  return http.createServer((request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { allow: 'GET, HEAD' }).end();
      return;
    }
    const [address = '/'] = (request.url ?? '/').split('?');
    const file = files.get(address === '/' ? '/index.html' : address);
    if (!file) {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found\n');
      return;
    }
    const gzipped = acceptsGzip(request) ? file.gzipped : undefined;
    const body = gzipped ?? file.plain;
    response.writeHead(200, {
      'content-type': file.type,
      'content-length': body.length,
      'cache-control': HASHED_NAME.test(address) ? 'max-age=31536000, immutable' : 'no-cache',
      'x-content-type-options': 'nosniff',
      vary: 'accept-encoding',
      ...(gzipped && { 'content-encoding': 'gzip' }),
    });
    response.end(body);
  });
}
