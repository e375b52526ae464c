import Phaser from 'phaser';
import { onAbort, unlessAborted } from '../logic/helpers/signals';
import { download } from '../platform/files/download';

/** An entry in Phaser's loader that is complete when a promise is. */
class AwaitedFile extends Phaser.Loader.File {
  constructor(
    loader: Phaser.Loader.LoaderPlugin,
    private readonly task: Promise<unknown>,
    private readonly fail: (error: unknown) => void,
  ) {
    super(loader, { type: 'task', key: `task ${loader.list.size}` });
  }

  override load(): void {
    this.task.then(() => this.loader.nextFile(this, true)).catch(this.fail);
  }
}

async function asImage(file: Response): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(await file.blob()) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/**
 * A scene whose `preload` gets its files through `download`, as the rest of the game does.
 * Unlike with Phaser's own file types, `create` never runs after one has failed.
 */
export class PreloadingScene extends Phaser.Scene {
  private fail: (error: unknown) => void = () => undefined;

  constructor(key: string) {
    // Files beyond the limit would wait for a frame, and the loop may be asleep.
    super({ key, loader: { maxParallelDownloads: Infinity } });
  }

  /** Runs the scene until the signal aborts. Resolves after `create`, or throws what stopped `preload`. */
  run(manager: Phaser.Scenes.SceneManager, signal: AbortSignal): Promise<unknown> {
    signal.throwIfAborted();
    const { key } = this.sys.settings;
    const created = new Promise((resolve, reject) => {
      this.fail = reject;
      // The manager acts at once, whereas `this.scene` would queue until the sleeping loop's next frame.
      manager.add(key, this);
      onAbort(signal, () => manager.stop(key).remove(key));
      this.events.once(Phaser.Scenes.Events.CREATE, resolve);
      manager.start(key);
    });
    return unlessAborted(created, signal);
  }

  /** Holds `create` back until the task is done. */
  protected waitFor(task: Promise<unknown>): void {
    this.load.addFile(new AwaitedFile(this.load, task, this.fail));
  }

  protected loadImage(key: string, address: string): void {
    const { textures } = this;
    if (textures.exists(key)) return;
    this.waitFor(
      download(address, asImage).then((image) => textures.exists(key) || textures.addImage(key, image)),
    );
  }
}
