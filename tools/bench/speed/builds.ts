import { execSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const BUILDS = ['ours', 'release1'] as const;
export type Build = (typeof BUILDS)[number];

const RELEASE_1 = '44cbd87';

const run = (command: string, cwd = '.'): void =>
  void execSync(command, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });

/** The production build of this checkout, or of release 1 with its own dependencies. Returns its folder. */
export function buildInto(parent: string, build: Build, reuse: boolean): string {
  const folder = path.resolve(parent, build);
  if (reuse && fs.existsSync(path.join(folder, 'index.html'))) return folder;
  const bundle = `npx webpack --mode production --output-path "${folder}"`;
  if (build === 'ours') run(bundle);
  else {
    const source = fs.mkdtempSync(path.join(os.tmpdir(), 'pentarcade-'));
    run(`git archive ${RELEASE_1} | tar -x -C "${source}"`);
    run(`npm ci --ignore-scripts && ${bundle}`, source);
    fs.rmSync(source, { recursive: true });
  }
  return folder;
}
