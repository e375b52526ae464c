import { transform } from 'esbuild';
import webpack from 'webpack';

/**
 * Packaging makes four builds, and no portal counts bytes as closely as the web build's budget does. So it takes
 * esbuild's speed over the default minimizer's last few per cent.
 * @type {webpack.WebpackPluginInstance}
 */
export const quickMinimizer = {
  apply(compiler) {
    compiler.hooks.thisCompilation.tap('quickMinimizer', (compilation) => {
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE;
      compilation.hooks.processAssets.tapPromise({ name: 'quickMinimizer', stage }, async (assets) => {
        for (const [name, file] of Object.entries(assets)) {
          if (!/\.(js|css)$/.test(name)) continue;
          const { code } = await transform(file.buffer(), {
            loader: name.endsWith('.css') ? 'css' : 'js',
            minify: true,
            charset: 'utf8',
            // The licences ship whole, in THIRD-PARTY-NOTICES.txt.
            legalComments: 'none',
          });
          compilation.updateAsset(name, new webpack.sources.RawSource(code));
        }
      });
    });
  },
};
