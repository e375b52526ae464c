// Installs the dependencies if they are missing or out of date, so that `npm start` and `npm test` work alone.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const root = path.resolve(import.meta.dirname, '..');

/** @param {string} folder */
function manifest(folder) {
  const file = path.join(root, folder, 'package.json');
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : {};
}

const wanted = Object.entries(manifest('.').devDependencies);
if (wanted.some(([name, version]) => manifest(`node_modules/${name}`).version !== version)) {
  console.log('Installing the dependencies…');
  // Without scripts, `prepare` cannot call back here. `npm pack --dry-run` still needs a real install.
  execSync('npm ci --include=dev --ignore-scripts --no-dry-run', { cwd: root, stdio: 'inherit' });
}
