import CssMinimizerPlugin from 'css-minimizer-webpack-plugin';
import HtmlWebpackPlugin from 'html-webpack-plugin';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import path from 'node:path';
import webpack from 'webpack';
import { webBuild } from './tools/build/web.js';

const here = (file) => path.resolve(import.meta.dirname, file);

/** Phaser's source tests these with `typeof`. Sound and input are our own, so its sound is left out. */
const PHASER_FLAGS = {
  'typeof CANVAS_RENDERER': true,
  'typeof WEBGL_RENDERER': false,
  'typeof WEBGL_DEBUG': false,
  'typeof FEATURE_SOUND': false,
  'typeof PLUGIN_CAMERA3D': false,
  'typeof PLUGIN_FBINSTANT': false,
};

/** `target` holds the entries and plugins that only one kind of build has. */
const configure = (mode, target) => ({
  context: here('.'),
  entry: ['./src/main.ts', ...target.entries],
  devtool: mode === 'development' && 'cheap-module-source-map',
  output: {
    path: here('dist'),
    publicPath: '',
    filename: '[name].[contenthash:8].js',
    assetModuleFilename: 'assets/[name].[contenthash:8][ext]',
    clean: true,
  },
  resolve: { extensions: ['.ts', '.js'], alias: { phaser$: here('engine/phaser.cjs') } },
  module: {
    rules: [
      // Types are checked by `npm run typecheck`, which keeps a rebuild quick.
      {
        test: /\.ts$/,
        loader: 'ts-loader',
        options: { transpileOnly: true },
        resolve: { fullySpecified: false },
      },
      { test: /\.css$/, use: [MiniCssExtractPlugin.loader, 'css-loader'] },
      {
        oneOf: [
          { resourceQuery: /source/, type: 'asset/source' },
          { test: /(\.(svg|avif|mp3|txt|woff2)|changes\.json)$/, type: 'asset/resource' },
        ],
      },
    ],
  },
  plugins: [
    new webpack.DefinePlugin(PHASER_FLAGS),
    new MiniCssExtractPlugin({ filename: '[name].[contenthash:8].css' }),
    new HtmlWebpackPlugin({ template: 'index.html', inject: false }),
    ...target.plugins,
  ],
  optimization: { minimizer: ['...', new CssMinimizerPlugin()] },
  // The download budgets are a browser test, which counts what a player really fetches.
  performance: false,
  stats: 'errors-warnings',
  infrastructureLogging: { level: 'warn' },
  devServer: {
    host: '127.0.0.1',
    port: process.env.PORT || 'auto',
    static: false,
    hot: false,
    client: { logging: 'warn' },
    onListening: ({ server }) => console.log(`Pentarcade is at http://127.0.0.1:${server.address().port}/`),
  },
});

export default async (_env, { mode }) => configure(mode, await webBuild(mode));
