import type { Backend } from './Backend';

const KEY = 'own-song';

/** The player's own audio file. It is kept apart from `Store`, whose records are JSON and must be quick. */
export class SongFile {
  exists = false;

  constructor(private readonly backend: Backend) {}

  async read(): Promise<Blob | undefined> {
    const file = await this.backend.getItem(KEY).catch(() => undefined);
    if (!(file instanceof Blob)) return undefined;
    this.exists = true;
    return file;
  }

  /** Resolves to whether the file will still be there on the next visit. */
  async keep(file: Blob): Promise<boolean> {
    this.exists = true;
    // On localStorage, localforage can store a Blob, but writes a File as `{}`.
    const blob = new Blob([file], { type: file.type });
    return Boolean(await this.backend.setItem(KEY, blob).catch(() => false));
  }
}
