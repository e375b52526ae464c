import webpack from 'webpack';

/** After the minimizers, which might move a mark, and before the hashes in the names are final. */
const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1;

/**
 * Ends each script and style sheet with a mark, by which the game knows that it is whole. It is code and not a
 * comment, so that it survives a host's own minifier.
 */
export const endMarks = [
  { test: /\.js$/, banner: 'self.endOfFile=1;' },
  { test: /\.css$/, banner: ':root{--endOfFile:1}' },
].map((mark) => new webpack.BannerPlugin({ ...mark, stage, footer: true, raw: true }));
