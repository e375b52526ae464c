import CssMinimizerPlugin from 'css-minimizer-webpack-plugin';
import HtmlWebpackPlugin from 'html-webpack-plugin';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import path from 'node:path';
import webpack from 'webpack';
import { ALIASES } from './engine/aliases.js';
import { browserCheck, startAfterCheck } from './tools/build/browserCheck.js';
import { compileAhead } from './tools/build/compileAhead.js';
import { endMarks } from './tools/build/endMarks.js';
import { siteAddress } from './tools/build/siteAddress.js';
import { webBuild } from './tools/build/web.js';

/** @param {string} file */
const here = (file) => path.resolve(import.meta.dirname, file);

/** What `downloadPacked` fetches: Anagram's lists and rivals, Spot's changes, TriGame's dailies and the maps' scenery. */
const PACKED = [
  /assets.anagram.(.+\.txt|rivals.\w+\.svg)$/,
  /assets.spot.+changes\.json$/,
  /assets.trigame.dailies\.txt$/,
  /assets.\w+.map.[\w-]+\.svg$/,
];

/** Phaser's source tests these with `typeof`. Sound and input are our own, so its sound is left out. */
const PHASER_FLAGS = {
  'typeof CANVAS_RENDERER': true,
  'typeof WEBGL_RENDERER': false,
  'typeof WEBGL_DEBUG': false,
  'typeof FEATURE_SOUND': false,
  'typeof PLUGIN_CAMERA3D': false,
  'typeof PLUGIN_FBINSTANT': false,
};

/**
 * Its text goes into webpack's runtime, where it hands a chunk's style sheet to src/chunks.ts.
 * @param {HTMLLinkElement} link
 */
// @ts-expect-error -- The runtime's own variable has no such member in the typings.
const addSheet = (link) => __webpack_require__.addSheet(link);

/**
 * Each game's chunk would have its own copy of what it shares with src/startEngine.ts. This makes one file of that,
 * which any of them brings along. A worker keeps its copies.
 */
const ENGINE = {
  name: 'engine',
  enforce: true,
  chunks: (/** @type {webpack.Chunk} */ chunk) => !chunk.hasRuntime(),
  test: (
    /** @type {webpack.Module} */ module,
    /** @type {{ chunkGraph: webpack.ChunkGraph }} */ { chunkGraph },
  ) => chunkGraph.getModuleChunks(module).some(({ name }) => name === 'start'),
};

/** Terser. webpack's own minifier can give a parameter the name of a variable that its function captures. */
const scriptMinimizer = new MinimizerPlugin({ minimizerOptions: { ecma: 2020, compress: { passes: 2 } } });

/** It also flattens nested rules, which older browsers would drop. */
const cssMinimizer = new CssMinimizerPlugin({
  minify: CssMinimizerPlugin.esbuildMinify,
  minimizerOptions: { supported: { nesting: false } },
});

/**
 * What only one kind of build has.
 * @typedef {object} Target
 * @property {string[]} entries
 * @property {webpack.WebpackPluginInstance[]} plugins
 * @property {string} [portal]
 * @property {string} [game] The id of the only game, in a package of one.
 * @property {boolean} [inline] Whether every file goes inside the page.
 */

/**
 * @param {string | undefined} mode
 * @param {Target} target
 * @returns {webpack.Configuration}
 */
export const configure = (mode, { entries, plugins, portal, game, inline = false }) => ({
  context: here('.'),
  entry: [...(inline ? [] : ['./src/chunks.ts']), './src/main.ts', ...entries],
  devtool: mode === 'development' && 'cheap-module-source-map',
  output: {
    path: here('dist'),
    publicPath: '',
    filename: '[name].[contenthash:8].js',
    assetModuleFilename: 'assets/[name].[contenthash:8][ext]',
    clean: true,
  },
  resolve: { extensions: ['.ts', '.tsx', '.js'], alias: ALIASES },
  module: {
    rules: [
      // Types are checked by `npm run typecheck`, which keeps a rebuild quick.
      {
        test: /\.tsx?$/,
        loader: 'ts-loader',
        options: { transpileOnly: true },
        resolve: { fullySpecified: false },
      },
      { test: /\.css$/, use: [MiniCssExtractPlugin.loader, 'css-loader'] },
      {
        oneOf: [
          { resourceQuery: /source/, type: 'asset/source' },
          {
            test: PACKED,
            loader: here('tools/build/packLoader.js'),
            type: inline ? 'asset/inline' : 'asset/resource',
            // Not `.gz`, which some hosts would unpack on the way and others refuse to serve.
            generator: inline
              ? { dataUrl: { mimetype: 'application/octet-stream' } }
              : { filename: 'assets/[name].[contenthash:8].bin' },
          },
          {
            test: /(\.(svg|avif|txt|woff2)|levels\.json)$/,
            type: inline ? 'asset/inline' : 'asset/resource',
          },
        ],
      },
    ],
  },
  plugins: [
    new webpack.DefinePlugin({
      ...PHASER_FLAGS,
      // See src/build.d.ts.
      'BUILD.portal': JSON.stringify(portal),
      'BUILD.single': game !== undefined,
      'BUILD.inline': inline,
      'import.meta.onPortal': portal !== undefined,
      'import.meta.inPackage': portal !== undefined || inline,
      // For index.html.
      PAGE_GAME: JSON.stringify(game),
    }),
    game && new webpack.NormalModuleReplacementPlugin(/^\.\/games\/collection$/, `./games/${game}`),
    // itch.io has no SDK, so there the game is a plain page.
    portal !== undefined &&
      portal !== 'itch' &&
      new webpack.NormalModuleReplacementPlugin(/^\.\/hosts\/page$/, `./hosts/${portal}`),
    new MiniCssExtractPlugin({ filename: '[name].[contenthash:8].css', insert: addSheet }),
    // Not among the minimizers, which a package replaces: every build must suit the same browsers.
    mode !== 'development' && cssMinimizer,
    ...startAfterCheck,
    ...endMarks,
    !inline && compileAhead,
    new HtmlWebpackPlugin({ template: 'index.html', inject: false, browserCheck: browserCheck() }),
    ...plugins,
  ],
  optimization: {
    minimizer: [scriptMinimizer],
    splitChunks: !inline && { cacheGroups: { engine: ENGINE } },
    // Phaser is hundreds of small modules, and the default five-digit ids do not compress.
    moduleIds: mode === 'development' ? 'named' : 'size',
    chunkIds: mode === 'development' ? 'named' : 'total-size',
    mangleExports: mode !== 'development' && 'size',
  },
  // The download budgets are a browser test, which counts what a player really fetches.
  performance: false,
  stats: 'errors-warnings',
  infrastructureLogging: { level: 'warn' },
});

/** @type {import('webpack-dev-server').Configuration} */
const devServer = {
  host: '127.0.0.1',
  port: process.env.PORT || 'auto',
  static: false,
  hot: false,
  client: { logging: 'warn' },
  onListening: ({ server }) => {
    const address = /** @type {import('node:net').AddressInfo} */ (server?.address());
    console.log(`Pentarcade is at http://127.0.0.1:${address.port}/`);
  },
};

/** webpack would answer a bad address with a stack trace. */
function site() {
  try {
    return siteAddress(process.env.SITE_URL);
  } catch (error) {
    console.error(/** @type {Error} */ (error).message);
    return process.exit(1);
  }
}

/** @type {(env: unknown, flags: { mode?: string }) => Promise<webpack.Configuration>} */
export default async (_env, { mode }) => ({ ...configure(mode, await webBuild(mode, site())), devServer });
