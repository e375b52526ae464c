import webpack from 'webpack';
import { PAGE } from './page.js';

/** Either would change where the parser thinks a script ends. In code they occur only inside strings. */
const escaped = (/** @type {string} */ script) => script.replace(/<(?=\/script|!--)/gi, '\\x3C');

/**
 * Moves every script and style sheet into the page. The workers' go in as text, for src/inlineWorkers.ts.
 * @type {webpack.WebpackPluginInstance}
 */
export const onePage = {
  apply(compiler) {
    compiler.hooks.thisCompilation.tap('onePage', (compilation) => {
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
      compilation.hooks.processAssets.tap({ name: 'onePage', stage }, (assets) => {
        const { [PAGE]: source, ...files } = assets;
        const page = String(source?.source());
        const tags = Object.entries(files).map(([name, file]) => {
          const content = String(file.source());
          compilation.deleteAsset(name);
          if (name.endsWith('.css')) return `<style>${content}</style>`;
          if (!name.endsWith('.js')) throw new Error(`${name} cannot go inside the page`);
          return `<script${page.includes(name) ? '' : ` type="text/plain" id="${name}"`}>${escaped(content)}</script>`;
        });
        // The game's script comes last, in place of `defer`.
        tags.sort((one, other) => Number(one.startsWith('<script>')) - Number(other.startsWith('<script>')));
        const bare = page.replace(/<script [^>]*><\/script>|<link [^>]*rel="?stylesheet[^>]*>/g, '');
        if (!bare.includes('</body>')) throw new Error(`${PAGE} needs a </body> to put scripts before`);
        const whole = bare.replace('</body>', (end) => tags.join('') + end);
        compilation.updateAsset(PAGE, new webpack.sources.RawSource(whole));
      });
    });
  },
};
