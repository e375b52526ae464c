import Phaser from 'phaser';
import { onAbort, unlessAborted } from '../logic/helpers/signals';
import { download } from '../platform/files/download';
import { downloadPacked } from '../platform/files/downloadPacked';

/** An entry in Phaser's loader that is complete when a promise is. */
class AwaitedFile extends Phaser.Loader.File {
  constructor(
    loader: Phaser.Loader.LoaderPlugin,
    private readonly task: Promise<unknown>,
    private readonly fail: (error: Error) => void,
  ) {
    super(loader, { type: 'task', key: `task ${loader.list.size}` });
  }

  override load(): void {
    this.task
      .then(() => this.loader.nextFile(this, true))
      .catch((error: unknown) => this.fail(error as Error));
  }
}

async function asImage(file: Blob): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

const svgAsImage = (svg: string): Promise<HTMLImageElement> =>
  asImage(new Blob([svg], { type: 'image/svg+xml' }));

/**
 * A scene whose `preload` gets its files through `download`, as the rest of the game does.
 * Unlike with Phaser's own file types, `create` never runs after one has failed.
 */
export class PreloadingScene extends Phaser.Scene {
  private fail: (error: Error) => void = () => undefined;

  constructor(key: string) {
    // Files beyond the limit would wait for a frame, and the loop may be asleep.
    super({ key, loader: { maxParallelDownloads: Infinity } });
  }

  /**
   * Runs the scene until the signal aborts, and resolves after `create`. If `preload` fails, it removes the scene and
   * throws. The manager acts at once, whereas `this.scene.start` would queue until the sleeping loop's next frame.
   */
  async run(manager: Phaser.Scenes.SceneManager, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const { key } = this.sys.settings;
    const remove = (): void => {
      if (manager.getScene(key) === this) manager.stop(key).remove(key);
    };
    const created = new Promise((resolve, reject) => {
      this.fail = (error) => {
        remove();
        reject(error);
      };
      manager.add(key, this);
      onAbort(signal, remove);
      this.events.once(Phaser.Scenes.Events.CREATE, resolve);
      manager.start(key);
    });
    await unlessAborted(created, signal);
  }

  /** Holds `create` back until the task is done. */
  protected waitFor(task: Promise<unknown>): void {
    this.load.addFile(new AwaitedFile(this.load, task, this.fail));
  }

  protected loadImage(key: string, address: string): void {
    this.loadTexture(key, () => download(address, async (file) => asImage(await file.blob())));
  }

  protected loadPackedSvg(key: string, address: string): void {
    this.loadTexture(key, () => downloadPacked(address, svgAsImage));
  }

  protected loadSvgText(key: string, svg: string): void {
    this.loadTexture(key, () => svgAsImage(svg));
  }

  private loadTexture(key: string, fetchImage: () => Promise<HTMLImageElement>): void {
    const { textures } = this;
    if (textures.exists(key)) return;
    this.waitFor(fetchImage().then((image) => textures.exists(key) || textures.addImage(key, image)));
  }
}
