// npm runs `prepare` to pack the package and to install it from git, which both need the built game. It also runs
// it after every install of this project's own dependencies, which does not.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const root = path.resolve(import.meta.dirname, '../..');
const { npm_command: command = '', npm_config_local_prefix: project = root } = process.env;

const isPacking = command === 'pack' || command === 'publish';
const isDependency = fs.realpathSync(project) !== root;
// The build's output goes to stderr, because scripts read the tarball's name from stdout.
if (isPacking || isDependency) execSync('npm run build', { cwd: root, stdio: ['ignore', 2, 2] });
