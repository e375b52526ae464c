import webpack from 'webpack';

export const PAGE = 'index.html';

/**
 * Adds tags to the head of the finished page: after it is minified, and before the service worker lists it.
 * @param {webpack.Compilation} compilation
 * @param {(page: string) => string} tagsFor
 * @returns {void}
 */
export function addToHead(compilation, tagsFor) {
  const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_HASH + 1;
  compilation.hooks.processAssets.tap({ name: 'addToHead', stage }, () => {
    compilation.updateAsset(PAGE, (source) => {
      const page = source.source().toString();
      // A policy covers only what follows it, and the title comes before every style and the game's script.
      if (!page.includes('<title>')) throw new Error(`${PAGE} needs a <title> to put tags before`);
      return new webpack.sources.RawSource(page.replace('<title>', (title) => tagsFor(page) + title));
    });
  });
}
