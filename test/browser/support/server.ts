import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.avif': 'image/avif',
};

const firstHalf = (content) => content.subarray(0, content.length / 2);

/** The ways in which a host can get a file wrong. The browser may keep what it is sent, as it would the right file. */
const MISHAPS = {
  'never answered': () => undefined,
  'stopped half way': (response, content, type) =>
    response.writeHead(200, { 'content-type': type }).write(firstHalf(content)),
  'cut short': (response, content, type) =>
    response
      .writeHead(200, { 'content-type': type, 'cache-control': 'max-age=3600' })
      .end(firstHalf(content)),
  'answered with the page': (response, content, type, page) =>
    response.writeHead(200, { 'content-type': TYPES['.html'], 'cache-control': 'max-age=3600' }).end(page),
};

/** A plain static host on loopback, with gzip, that serves a folder from a nested path. */
export async function serve(folder) {
  const prefix = '/games/pentarcade/';
  const sent = [];
  const packed = new Map();
  /** By a pattern of file names: one of the mishaps, or a function that answers in their place. */
  const mishaps = new Map();
  const server = http.createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const name = pathname.slice(prefix.length) || 'index.html';
    const file = path.join(folder, name);
    if (!pathname.startsWith(prefix) || !fs.existsSync(file)) return response.writeHead(404).end();
    const type = TYPES[path.extname(file)] ?? 'application/octet-stream';
    const [, mishap] = [...mishaps].find(([pattern]) => pattern.test(name)) ?? [];
    if (mishap) {
      const page = fs.readFileSync(path.join(folder, 'index.html'));
      return (MISHAPS[mishap] ?? mishap)(response, fs.readFileSync(file), type, page);
    }
    const version = `${file} ${fs.statSync(file).mtimeMs}`;
    if (!packed.has(version)) packed.set(version, gzipSync(fs.readFileSync(file), { level: 9 }));
    const body = packed.get(version);
    sent.push({ name, bytes: body.length });
    response.writeHead(200, {
      'content-type': type,
      'content-encoding': 'gzip',
      'cache-control': name.endsWith('.html') ? 'no-cache' : 'max-age=3600',
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { address: `http://127.0.0.1:${server.address().port}${prefix}`, sent, mishaps, close };
}
