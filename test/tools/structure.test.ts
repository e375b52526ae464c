import { expect } from 'chai';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import collection from '../../src/games/collection';

describe('shared code', () => {
  it('names no game', () => {
    const ids = collection.map(({ id }) => id);
    const names = new RegExp(
      `\\b(${[...ids, ...collection.map(({ about }) => about.en.title)].join('|')})\\b`,
      'i',
    );
    const isShared = (file) => !file.split(/[\\/.]/).some((part) => [...ids, 'collection'].includes(part));
    const files = fs
      .readdirSync('src', { recursive: true })
      .filter((file) => file.includes('.') && isShared(file));
    expect(files).to.have.length.above(100);
    expect(files.filter((file) => names.test(fs.readFileSync(`src/${file}`, 'utf8')))).to.eql([]);
  });
});

describe('Math.random', () => {
  it('only scatters effects, so that every deal comes from a seed or from `freshId`', () => {
    const users = fs
      .readdirSync('src', { recursive: true })
      .filter(
        (file) => /\.tsx?$/.test(file) && fs.readFileSync(`src/${file}`, 'utf8').includes('Math.random'),
      );
    expect(users.filter((file) => !file.startsWith('objects'))).to.eql([]);
  });
});

describe('the import rules', () => {
  /** A file, its import, and the rule that refuses it. */
  const PLANTED = [
    ['logic/core/a', "import 'phaser'", 'logic-imports'],
    ['ui/core/a', "import 'phaser'", 'ui-imports'],
    ['platform/page/a', "import 'phaser'", 'platform-imports'],
    ['objects/a', "import 'phaser'"],
    ['scenes/a', "import type { A } from '../ui/core/a'"],
    ['scenes/b', "import '../ui/core/a'", 'scenes-imports-only-types'],
    ['app/a', "import '../scenes/a'", 'app-imports-only-types'],
    ['app/b', "import type { A } from './c'", 'no-cycle'],
    ['app/c', "import type { A } from './b'"],
    ['logic/maze/a', ''],
    ['scenes/maze/a', "import '../../logic/maze/a'"],
    ['games/maze.load', "import '../scenes/maze/a'; import '../ui/core/a'"],
    ['scenes/spot/a', "import '../../logic/maze/a'", 'no-game-imports-another'],
    ['ui/dialogs/a', "import '../../logic/maze/a'", 'shared-code-imports-no-game'],
    ['games/maze', "void import('./maze.load')"],
    ['games/spot', "import '../scenes/spot/a'", 'a-manifest-loads-its-game-on-demand'],
  ];

  it('refuse each planted fault, a cycle of types among them, and nothing else', () => {
    const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'pentarcade-imports-'));
    for (const [file, line] of PLANTED) {
      fs.mkdirSync(path.dirname(`${cwd}/src/${file}`), { recursive: true });
      fs.writeFileSync(`${cwd}/src/${file}.ts`, `${line};\nexport type A = 1;`);
    }
    const [cruiser, config] = ['node_modules/.bin/depcruise', '.dependency-cruiser.js'].map((file) =>
      fs.realpathSync(file),
    );
    const { stdout } = spawnSync(
      process.execPath,
      [cruiser, 'src', '--config', config, '--output-type', 'json'],
      { cwd },
    );
    fs.rmSync(cwd, { recursive: true });
    expect(
      JSON.parse(stdout).summary.violations.map(({ from, rule }) => `${from} ${rule.name}`),
    ).to.have.members(PLANTED.filter(([, , rule]) => rule).map(([file, , rule]) => `src/${file}.ts ${rule}`));
  });
});
