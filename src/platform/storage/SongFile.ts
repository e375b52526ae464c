import type { Backend } from './Backend';

const KEY = 'own-song';

/** The player's own audio file. It is kept apart from `Store`, whose records are JSON. */
export class SongFile {
  exists = false;

  constructor(private readonly opening: Promise<Backend | undefined>) {}

  async read(): Promise<Blob | undefined> {
    const file = await (await this.opening)?.getItem(KEY).catch(() => undefined);
    if (!(file instanceof Blob)) return undefined;
    this.exists = true;
    return file;
  }

  /** Resolves to whether the file will still be there on the next visit. */
  async keep(file: Blob): Promise<boolean> {
    this.exists = true;
    return Boolean(await (await this.opening)?.setItem(KEY, file).catch(() => false));
  }
}
