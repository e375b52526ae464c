import webpack from 'webpack';

/** @type {Map<string, { etag: unknown, module: webpack.Module }>} */
const modules = new Map();

/**
 * Lets builds that run one after another in a process share their parsed modules, as rebuilds in watch mode do.
 * webpack still builds a module again if its file, or a defined value that it reads, differs.
 * @type {webpack.WebpackPluginInstance}
 */
export const sharedCache = {
  apply({ cache }) {
    cache.hooks.store.tap('sharedCache', (id, etag, module) => {
      // A built style sheet holds its fonts' addresses, which depend on the kind of build.
      if (module instanceof webpack.Module && !id.includes('.css')) modules.set(id, { etag, module });
    });
    cache.hooks.get.tap('sharedCache', (id, etag) => {
      const entry = modules.get(id);
      return entry?.etag === etag ? entry.module : undefined;
    });
  },
};
