import type Phaser from 'phaser';
import { download, type Watch } from '../platform/files/download';

/** A map's text. BootScene has usually put it in the cache, but only its game can tell whether it is whole. */
export async function loadMap(
  { cache }: Phaser.Game,
  address: string,
  watch?: Watch,
  isWhole: (map: string) => boolean = () => true,
): Promise<string> {
  const held = cache.text.get(address) as string | undefined;
  if (held !== undefined && isWhole(held)) return held;
  const read = async (file: Response): Promise<string> => {
    const map = await file.text();
    if (!isWhole(map)) throw new Error('Cut short');
    cache.text.add(address, map);
    return map;
  };
  return download(address, read, watch);
}
