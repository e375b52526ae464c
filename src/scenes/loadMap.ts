import type Phaser from 'phaser';
import { download, type Watch } from '../platform/files/download';

/** A map's text. BootScene has put it in the cache, unless the player went on without it. */
export async function loadMap({ cache }: Phaser.Game, address: string, watch?: Watch): Promise<string> {
  if (!cache.text.has(address))
    cache.text.add(address, await download(address, (file) => file.text(), watch));
  return cache.text.get(address) as string;
}
