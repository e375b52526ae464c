import { download, type Watch } from './download';

/** For the files that webpack.config.js gzips. Their checksum also shows that they are whole. */
export function downloadPacked<Value>(
  address: string,
  read: (text: string) => Value | Promise<Value>,
  watch?: Watch,
): Promise<Value> {
  const unpack = (file: Response): Response =>
    new Response(file.body?.pipeThrough(new DecompressionStream('gzip')));
  return download(address, async (file) => read(await unpack(file).text()), watch);
}
