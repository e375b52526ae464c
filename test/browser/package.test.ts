import { expect } from 'chai';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { BUILD, useArcade } from './support/arcade';
import { Player } from './support/Player';

/** As in a user's shell: without what an enclosing `npm run` adds, and without the tests' loader. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(command|package|lifecycle)|NODE_OPTIONS|GIT_)/.test(name),
    ),
  ),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};
const run = async (cwd, program, ...words) =>
  (await promisify(execFile)(program, words, { cwd, env })).stdout;

/** Saves two more builds and a second install of every tool, which is minutes. `REAL_BUILDS=1` makes them. */
function buildByCopying(source) {
  const file = path.join(source, 'package.json');
  const manifest = JSON.parse(fs.readFileSync(file, 'utf8'));
  fs.writeFileSync(
    path.join(source, 'copy.cjs'),
    `require('node:fs').cpSync(${JSON.stringify(path.resolve(BUILD))}, 'dist', { recursive: true });`,
  );
  const scripts = { ...manifest.scripts, build: 'node copy.cjs' };
  fs.writeFileSync(file, JSON.stringify({ ...manifest, scripts, devDependencies: {} }));
  fs.rmSync(path.join(source, 'package-lock.json'));
}

describe('The npm package', function () {
  this.timeout(400000);
  const arcade = useArcade();
  const servers = [];
  let temporary;

  async function copyOfProject(name) {
    const folder = path.join(temporary, name);
    const files = await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
    for (const file of files.split('\0').filter(fs.existsSync)) fs.cpSync(file, path.join(folder, file));
    if (!process.env.REAL_BUILDS) buildByCopying(folder);
    return folder;
  }

  async function install(name, spec) {
    const folder = path.join(temporary, name);
    fs.mkdirSync(folder);
    await run(folder, 'npm', 'install', '--prefix', folder, spec);
    return folder;
  }

  async function installTarball() {
    const source = await copyOfProject('for-tarball');
    fs.symlinkSync(path.resolve('node_modules'), path.join(source, 'node_modules'), 'junction');
    await run(source, 'npm', 'run', 'prepare');
    expect(fs.existsSync(path.join(source, 'dist')), 'built without being packed').to.equal(false);
    const tarball = await run(source, 'npm', 'pack', '--silent', '--pack-destination', temporary);
    return install('from-tarball', path.join(temporary, tarball.trim()));
  }

  async function installFromGit() {
    const source = await copyOfProject('for-git');
    await run(source, 'git', 'init');
    await run(source, 'git', 'add', '.');
    const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
    await run(source, 'git', ...author, 'commit', '-qm', 'Test');
    return install('from-git', `git+${pathToFileURL(source)}`);
  }

  before(() => {
    temporary = fs.mkdtempSync(path.join(os.tmpdir(), 'pentarcade-package-'));
  });
  after(() => {
    // npx starts the server as its child, so the whole group is stopped.
    for (const { pid, exitCode } of servers) if (exitCode === null) process.kill(-pid);
    fs.rmSync(temporary, { recursive: true, force: true });
  });

  for (const [way, installIt] of Object.entries({
    'a tarball': installTarball,
    'a git URL': installFromGit,
  })) {
    it(`installs from ${way} with only what it needs, and serves a game`, async () => {
      const folder = await installIt();
      const visible = (...parts) =>
        fs.readdirSync(path.join(folder, ...parts)).filter((name) => name[0] !== '.');
      expect(visible('node_modules')).to.eql(['pentarcade']);
      expect(visible('node_modules/pentarcade').filter((name) => name !== 'README.md')).to.have.members([
        'LICENSE',
        'THIRD-PARTY-NOTICES.txt',
        'bin',
        'dist',
        'package.json',
      ]);

      const server = spawn('npx', ['--offline', 'pentarcade', '--port', '0'], {
        cwd: folder,
        env,
        detached: true,
      });
      servers.push(server);
      const [line] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
      expect(String(line)).to.match(/^Pentarcade is at http:\/\/127\.0\.0\.1:\d+\/\n$/);
      const context = await arcade.browser.newContext({ serviceWorkers: 'block' });
      const player = new Player(await context.newPage(), /http\S+/.exec(line)[0]);
      arcade.players.push(player);
      expect(await player.open('spot?seed=package', 'playing')).to.include({ game: 'spot' });
    });
  }

  it('locks its dependencies without naming a registry', () => {
    expect(fs.readFileSync('package-lock.json', 'utf8')).not.to.include('"resolved":');
  });
});
