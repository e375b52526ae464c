import { download, type Watch } from './download';

/** For the files that webpack.config.js gzips. Their checksum also shows that they are whole. */
export const downloadPacked = (address: string, watch?: Watch): Promise<string> =>
  download(
    address,
    (file) => new Response(file.body?.pipeThrough(new DecompressionStream('gzip'))).text(),
    watch,
  );
