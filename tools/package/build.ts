import path from 'node:path';
import webpack from 'webpack';
import { configure } from '../../webpack.config.js';
import { onePage } from '../build/onePage.js';
import { quickMinimizer } from '../build/quickMinimizer.js';
import { sharedCache } from '../build/sharedCache.js';
import { GAME_IDS, problemsOnlyIn, ROOT, wordsFor } from './catalogue';
import { PORTAL_LOOK } from './portals';

/** Contents by path. */
export type Files = Record<string, Uint8Array>;

/** With no portal, the build is the one self-contained page. */
export interface Edition {
  portal?: string;
  game?: string;
}

function configFor({ portal, game }: Edition): webpack.Configuration {
  const inline = !portal;
  const games = GAME_IDS.filter((id) => game && id !== game);
  const trim: webpack.RuleSetRule = {
    test: /src[\\/](games|text[\\/]\w\w)\.ts$/,
    enforce: 'pre',
    use: {
      loader: path.join(ROOT, 'tools/build/trim.js'),
      // The shared cache tells modules apart by this, not by their options.
      ident: `trim-${game ?? 'all'}-${inline ? 'page' : 'portal'}`,
      options: { games, problems: problemsOnlyIn(games), portalLook: portal && PORTAL_LOOK },
    },
  };
  const config = configure('production', {
    entries: inline ? ['./src/inlineWorkers.ts'] : [],
    plugins: inline ? [sharedCache, onePage] : [sharedCache],
    rules: [trim],
    facts: { portal, game, inline },
    page: game ? wordsFor(game, !inline) : undefined,
  });
  return {
    ...config,
    mode: 'production',
    output: { ...config.output, clean: false, asyncChunks: !inline },
    optimization: { minimizer: [quickMinimizer], ...(inline && { splitChunks: false }) },
  };
}

/** Builds in memory, so that a package which fails a check leaves nothing behind. */
export function build(edition: Edition): Promise<Files> {
  const compiler = webpack(configFor(edition));
  const files: Files = {};
  compiler.hooks.shouldEmit.tap('package', (compilation) => {
    for (const { name, source } of compilation.getAssets()) files[name] = source.buffer();
    return false;
  });
  return new Promise((resolve, reject) => {
    compiler.run((error, stats) => {
      const failure = error ?? (stats?.hasErrors() ? new Error(stats.toString('errors-only')) : undefined);
      compiler.close(() => (failure ? reject(failure) : resolve(files)));
    });
  });
}
