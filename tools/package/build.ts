import MinimizerPlugin from 'minimizer-webpack-plugin';
import webpack from 'webpack';
import { configure } from '../../webpack.config.js';
import { onePage } from '../build/onePage.js';

/** Contents by path. */
export type Files = Record<string, Uint8Array>;

/** What a package includes. With no game it is the whole collection, and with no portal one self-contained page. */
export interface Edition {
  portal?: string;
  game?: string;
}

function configFor({ portal, game }: Edition): webpack.Configuration {
  const inline = !portal;
  const config = configure('production', {
    entries: inline ? ['./src/inlineWorkers.ts'] : [],
    plugins: inline ? [onePage] : [],
    portal,
    game,
    inline,
  });
  // Terser saves a zip some 300 kB, which Poki's needs. The page has no limit, and takes esbuild's speed. The licences
  // ship whole, in their own file.
  const minimizerOptions = { charset: 'utf8', legalComments: 'none' };
  const minimizer = [
    inline
      ? new MinimizerPlugin({
          minify: MinimizerPlugin.esbuildMinify,
          minimizerOptions,
          extractComments: false,
        })
      : new MinimizerPlugin({
          minimizerOptions: { ecma: 2020, format: { comments: false } },
          extractComments: false,
        }),
    new MinimizerPlugin({ test: /\.css$/, minify: MinimizerPlugin.esbuildMinifyCss, minimizerOptions }),
    new MinimizerPlugin({ test: /\.json$/, minify: MinimizerPlugin.jsonMinify }),
  ];
  return {
    ...config,
    mode: 'production',
    // A built style sheet holds its fonts' addresses, so the page cannot share the zips' cache.
    cache: {
      type: 'filesystem',
      name: inline ? 'page' : 'zip',
      buildDependencies: { config: [import.meta.filename] },
    },
    // The cache would otherwise comment on the size of each long module.
    infrastructureLogging: { level: 'error' },
    output: { ...config.output, clean: false, asyncChunks: !inline },
    optimization: { minimizer, splitChunks: config.optimization?.splitChunks },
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
