import webpack from 'webpack';

/**
 * Has Chromium compile a whole script as it loads, off the page's thread. Otherwise each function is compiled when it
 * is first called, which falls in the frames of a board's opening and of its first move. It must be the first line.
 */
export const compileAhead = new webpack.BannerPlugin({
  test: /\.js$/,
  banner: '//# allFunctionsCalledOnLoad',
  raw: true,
  // After the minimizers, which drop comments.
  stage: webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 2,
});
