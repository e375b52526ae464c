import { buildSync, transformSync } from 'esbuild';
import path from 'node:path';
import webpack from 'webpack';

/**
 * src/browserCheck.ts as ES5, to go inside the page. Syntax that cannot be rewritten so fails the build.
 * @returns {string}
 */
export function browserCheck() {
  // Bundling comes first because it turns each top-level `const` into a `var`.
  const { outputFiles } = buildSync({
    entryPoints: [path.resolve(import.meta.dirname, '../../src/browserCheck.ts')],
    bundle: true,
    write: false,
  });
  return transformSync(outputFiles[0]?.text ?? '', {
    target: 'es5',
    minify: true,
    charset: 'utf8',
  }).code.trim();
}

/** After the minimizers, which would drop the brackets that have a browser compile the function at once. */
const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1;
const MAIN_SCRIPT = { test: /^main\..*js$/, stage, raw: true };

/** Leaves the start of the main script to the check. Where a host's own policy has blocked that, it just starts. */
export const startAfterCheck = [
  new webpack.BannerPlugin({ ...MAIN_SCRIPT, banner: '(self.ifSupported||(game=>game()))((function(){' }),
  new webpack.BannerPlugin({ ...MAIN_SCRIPT, banner: '}));', footer: true }),
];
