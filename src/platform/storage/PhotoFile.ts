import type { Backend } from './Backend';

const KEY = 'own-photo';
const keyOfGame = (seed: string): string => `${KEY}/${seed}`;

/** The player's own photo. Like the song, it is kept apart from `Store`, and so is in no backup. */
export class PhotoFile {
  /** One that storage would not take. */
  private unsaved: Blob | undefined;

  constructor(private readonly backend: Backend) {}

  /** The latest photo, or the one that the game with this seed began with. */
  async read(seed?: string): Promise<Blob | undefined> {
    const earlier = seed === undefined ? undefined : await this.stored(keyOfGame(seed));
    return earlier ?? this.unsaved ?? this.stored(KEY);
  }

  /**
   * Resolves to whether the photo will still be there on the next visit.
   * `savedSeed` is that of a saved game which uses a photo, and so keeps the one that it has.
   */
  async keep(photo: Blob, savedSeed?: string): Promise<boolean> {
    try {
      await this.spareOnly(savedSeed);
      await this.backend.setItem(KEY, photo);
      this.unsaved = undefined;
    } catch {
      this.unsaved = photo;
    }
    return !this.unsaved;
  }

  private async stored(key: string): Promise<Blob | undefined> {
    const file = await this.backend.getItem(key).catch(() => undefined);
    return file instanceof Blob ? file : undefined;
  }

  private async spareOnly(seed: string | undefined): Promise<void> {
    const inUse = seed === undefined ? undefined : await this.read(seed);
    const spared = seed === undefined ? undefined : keyOfGame(seed);
    if (inUse && spared) await this.backend.setItem(spared, inUse);
    for (const key of await this.backend.keys())
      if (key.startsWith(keyOfGame('')) && key !== spared) await this.backend.removeItem(key);
  }
}
