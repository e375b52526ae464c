import { expect } from 'chai';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { useArcade } from './support/arcade';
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

describe('The npm package', function () {
  this.timeout(400000);
  const arcade = useArcade();
  const servers = [];
  let temporary, source, installed;

  async function install(name, spec) {
    const folder = path.join(temporary, name);
    fs.mkdirSync(folder);
    await run(folder, 'npm', 'install', '--prefix', folder, spec);
    return folder;
  }

  async function installTarball() {
    const tarball = await run(source, 'npm', 'pack', '--silent', '--pack-destination', temporary);
    return install('from-tarball', path.join(temporary, tarball.trim()));
  }

  before(async () => {
    temporary = fs.mkdtempSync(path.join(os.tmpdir(), 'pentarcade-package-'));
    source = path.join(temporary, 'source');
    const files = await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
    for (const file of files.split('\0').filter(fs.existsSync)) fs.cpSync(file, path.join(source, file));
    await run(source, 'git', 'init');
    await run(source, 'git', 'add', '.');
    await run(
      source,
      'git',
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.com',
      'commit',
      '-qm',
      'Test',
    );
    fs.symlinkSync(path.resolve('node_modules'), path.join(source, 'node_modules'), 'junction');

    await run(source, 'npm', 'run', 'prepare');
    expect(fs.existsSync(path.join(source, 'dist')), 'built without being packed').to.equal(false);

    // Each way builds the game, so they run side by side.
    const [tarball, git] = await Promise.allSettled([
      installTarball(),
      install('from-git', `git+${pathToFileURL(source)}`),
    ]);
    installed = { 'a tarball': tarball, 'a git URL': git };
  });
  after(() => {
    // npx starts the server as its child, so the whole group is stopped.
    for (const { pid, exitCode } of servers) if (exitCode === null) process.kill(-pid);
    fs.rmSync(temporary, { recursive: true, force: true });
  });

  for (const way of ['a tarball', 'a git URL']) {
    it(`installs from ${way} with only what it needs, and serves a game`, async () => {
      const { value: folder, reason } = installed[way];
      if (reason) throw reason;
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
