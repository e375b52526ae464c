import { expect } from 'chai';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';

const TYPES = {
  'index.html': 'text/html',
  'main.0123abcd.js': 'text/javascript',
  'main.0123abcd.css': 'text/css',
  'app.webmanifest': 'application/manifest+json',
  'icon.png': 'image/png',
  'assets/a.svg': 'image/svg+xml',
  'assets/a.avif': 'image/avif',
  'assets/a.json': 'application/json',
  'assets/a.mp3': 'audio/mpeg',
  'assets/a.txt': 'text/plain',
  'assets/a.woff2': 'font/woff2',
};

describe('The pentarcade command', () => {
  let folder, server, port;
  const command = () => path.join(folder, 'bin/pentarcade.js');
  const run = (...flags) =>
    spawnSync(process.execPath, [command(), ...flags], { encoding: 'utf8', timeout: 30000 });

  /** Not fetch, which would tidy the path and undo the gzip. */
  async function request(target, options = {}) {
    const sent = http.request({ host: '127.0.0.1', port, path: target, agent: false, ...options }).end();
    const [response] = await once(sent, 'response');
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  }

  before(async () => {
    folder = fs.mkdtempSync(path.join(os.tmpdir(), 'pentarcade-bin-'));
    fs.cpSync('bin', path.join(folder, 'bin'), { recursive: true });
    fs.writeFileSync(path.join(folder, 'package.json'), '{ "type": "module" }');
    fs.mkdirSync(path.join(folder, 'dist/assets'), { recursive: true });
    for (const name of Object.keys(TYPES))
      fs.writeFileSync(path.join(folder, 'dist', name), `This is ${name}`);
    fs.symlinkSync(folder, path.join(folder, 'dist/link'), 'junction');
    server = spawn(process.execPath, [command(), '--port', '0']);
    const [line] = await once(server.stdout, 'data');
    port = /^Pentarcade is at http:\/\/127\.0\.0\.1:(\d+)\/$/m.exec(line)[1];
  });
  after(() => {
    server.kill();
    fs.rmSync(folder, { recursive: true });
  });

  it('serves each file with its type', async () => {
    for (const [name, type] of Object.entries(TYPES)) {
      const { headers, body } = await request(`/${name}`);
      expect([headers['content-type'].split(';')[0], String(body)]).to.eql([type, `This is ${name}`]);
    }
  });

  it('serves the page at the root, whatever the query', async () => {
    expect(String((await request('/?from=link')).body)).to.equal('This is index.html');
  });

  it('gzips text for those who accept it, and nothing else', async () => {
    const accepting = (target, value) => request(target, { headers: { 'accept-encoding': value } });
    for (const value of ['gzip', 'br, gzip;q=0.5']) {
      const { headers, body } = await accepting('/', value);
      expect([headers['content-encoding'], String(gunzipSync(body))]).to.eql(['gzip', 'This is index.html']);
    }
    expect((await accepting('/', 'gzip;q=0')).headers).not.to.have.property('content-encoding');
    expect((await accepting('/icon.png', 'gzip')).headers).not.to.have.property('content-encoding');
  });

  it('lets the browser keep only files with a hash in their names', async () => {
    expect((await request('/main.0123abcd.js')).headers['cache-control']).to.include('immutable');
    expect((await request('/')).headers['cache-control']).to.equal('no-cache');
  });

  it('serves nothing outside the built game', async () => {
    const outside = ['/../package.json', '/%2e%2e/package.json', '/..%2fpackage.json', '/..\\package.json'];
    for (const target of [
      ...outside,
      '/link/package.json',
      `/${folder}/package.json`,
      '/assets',
      '/%',
      '//',
    ]) {
      expect((await request(target)).status, target).to.equal(404);
    }
  });

  it('answers HEAD, and refuses to change anything', async () => {
    expect((await request('/', { method: 'HEAD' })).headers['content-length']).to.equal('18');
    expect((await request('/', { method: 'PUT' })).status).to.equal(405);
  });

  it('explains itself', () => {
    const { status, stdout } = run('--help');
    expect(status).to.equal(0);
    expect(stdout).to.include('--port');
  });

  it('names a busy port or a bad flag, with no stack trace, and fails', () => {
    for (const [flags, cause] of [
      [['--port', port], `Port ${port} is already in use. Choose another with --port.`],
      [['--port', '8o'], '--port must be a whole number from 0 to 65535, not "8o".'],
      [['--port=65536'], 'not "65536"'],
      [['--port'], 'argument missing'],
      [['--colour'], "Unknown option '--colour'"],
      [['8080'], "Unexpected argument '8080'"],
    ]) {
      const { status, stderr } = run(...flags);
      expect(stderr)
        .to.include(cause)
        .and.not.match(/^\s+at /m);
      expect(status).to.equal(1);
    }
  });

  it('says how to build the game if it is missing', () => {
    fs.rmSync(path.join(folder, 'dist/index.html'));
    const { status, stderr } = run('--port', '0');
    expect(status).to.equal(1);
    expect(stderr).to.include('npm run build');
  });
});

describe('The check before npm start', () => {
  const check = (PORT) =>
    spawnSync(process.execPath, ['tools/build/checkPort.js'], {
      encoding: 'utf8',
      env: { PORT },
      timeout: 30000,
    });

  it('passes a free PORT or none, and names a bad or busy one', async () => {
    expect([check('0').status, check('').status, check('eighty').status]).to.eql([0, 0, 1]);
    expect(check('eighty').stderr).to.equal('PORT must be a whole number from 0 to 65535, not "eighty".\n');
    const other = net.createServer().listen(0, '127.0.0.1');
    await once(other, 'listening');
    const { status, stderr } = check(String(other.address().port));
    other.close();
    expect(status).to.equal(1);
    expect(stderr).to.include('is already in use. Choose another with PORT.');
  });
});
