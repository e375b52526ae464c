/** An audio file from the player's device. It streams, since a decoded album would fill a phone's memory. */
export class OwnSong {
  private source?: MediaElementAudioSourceNode;

  private constructor(private readonly element: HTMLAudioElement) {}

  /** Undefined if the browser cannot play the file. `onBroken` reports damage that only playing finds. */
  static async open(file: Blob, onBroken: () => void): Promise<OwnSong | undefined> {
    const element = new Audio();
    const song = new OwnSong(element);
    const playable = await new Promise<boolean>((resolve) => {
      element.onloadedmetadata = () => resolve(element.duration > 0);
      element.onerror = () => resolve(false);
      element.loop = true;
      element.src = URL.createObjectURL(file);
      element.load();
    });
    if (playable) element.onerror = onBroken;
    else song.close();
    return playable ? song : undefined;
  }

  get broken(): boolean {
    return this.element.error !== null;
  }

  play(context: AudioContext, output: AudioNode): void {
    if (!this.source) {
      this.source = context.createMediaElementSource(this.element);
      this.source.connect(output);
    }
    // A browser that wants a fresh gesture refuses; the next gesture asks again.
    if (this.element.paused) this.element.play().catch(() => undefined);
  }

  pause(): void {
    this.element.pause();
  }

  close(): void {
    this.element.onerror = null;
    this.element.pause();
    this.source?.disconnect();
    URL.revokeObjectURL(this.element.src);
  }
}
