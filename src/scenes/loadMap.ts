import type Phaser from 'phaser';
import { download, type Progress } from '../platform/files/download';

/** A map's text. BootScene has put it in the cache, unless the player went on without it. */
export async function loadMap({ cache }: Phaser.Game, address: string, progress?: Progress): Promise<string> {
  if (!cache.text.has(address))
    cache.text.add(address, await download(address, (file) => file.text(), progress));
  return cache.text.get(address) as string;
}
