import fs from 'node:fs';
import path from 'node:path';
import webpack, { type Configuration } from 'webpack';

export const BUILDS = ['ours', 'stock'] as const;
export type Build = (typeof BUILDS)[number];

type Configure = (env: object, options: { mode: string }) => Promise<Configuration>;

async function configurationOf(build: Build, folder: string): Promise<Configuration> {
  const file = new URL('../../../webpack.config.js', import.meta.url);
  const { default: configure } = (await import(file.href)) as { default: Configure };
  const { resolve, output, ...rest } = await configure({}, { mode: 'production' });
  const { phaser$: trimmed, ...others } = resolve?.alias as Record<string, string>;
  if (!trimmed) throw new Error('webpack.config.js has no phaser$ alias, so both builds would be the same.');
  return {
    ...rest,
    mode: 'production',
    output: { ...output, path: folder },
    resolve: build === 'stock' ? { ...resolve, alias: others } : resolve,
  };
}

/** The production build, as it ships or on the whole of Phaser. Resolves to its folder. */
export async function buildInto(parent: string, build: Build, reuse: boolean): Promise<string> {
  const folder = path.resolve(parent, build);
  if (reuse && fs.existsSync(path.join(folder, 'index.html'))) return folder;
  const configuration = await configurationOf(build, folder);
  return new Promise((resolve, reject) => {
    webpack(configuration, (error, stats) => {
      if (error ?? stats?.hasErrors()) reject(error ?? new Error(stats?.toString('errors-only')));
      else resolve(folder);
    });
  });
}
