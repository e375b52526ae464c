import type Phaser from 'phaser';

/** Painting ahead waits for a board's opening animation, and then leaves room for a frame after each piece. */
const AHEAD_DELAY_MILLISECONDS = 450;
const AHEAD_GAP_MILLISECONDS = 20;

/** Art that is painted once, at the screen's own resolution, with the origin at its top left. */
export interface Art {
  /** On one board, pieces of art with the same name and size share a texture. */
  name: string;
  width: number;
  height: number;
  paint: (context: CanvasRenderingContext2D) => void;
}

/** A texture to `repaint`. */
export const blankArt = (name: string, { width, height }: Pick<Art, 'width' | 'height'>): Art => ({
  name,
  width,
  height,
  paint: () => undefined,
});

/** Device pixels per CSS pixel. Each scene's camera zooms by it, so that layout is in CSS pixels. */
export const pixelRatio = (scene: Phaser.Scene): number => scene.cameras.main.zoom;

/** One board's textures. Phaser keeps all textures by key for the whole game, so each cache has keys of its own. */
export class ArtCache {
  private static made = 0;
  private readonly prefix = `art${++ArtCache.made}:`;
  private readonly textures = new Map<string, Phaser.Textures.Texture>();
  private readonly ahead: Art[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly scene: Phaser.Scene) {}

  /** Paints the art the first time that it is asked for. */
  textureOf(art: Art): Phaser.Textures.Texture {
    const key = `${this.prefix}${art.name} ${art.width}x${art.height}`;
    const texture = this.textures.get(key) ?? this.paint(key, art);
    this.textures.set(key, texture);
    return texture;
  }

  /** The art as a picture, for painting with. */
  canvasOf(art: Art): HTMLCanvasElement {
    return this.textureOf(art).getSourceImage() as HTMLCanvasElement;
  }

  /** Paints a piece at a time, so that the frame of a move that needs one is quick. */
  paintAhead(arts: Art[]): void {
    this.ahead.push(...arts);
    this.paintNextAfter(AHEAD_DELAY_MILLISECONDS);
  }

  destroy(): void {
    clearTimeout(this.timer);
    for (const key of this.textures.keys()) this.scene.textures.remove(key);
  }

  private paintNextAfter(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const art = this.ahead.shift();
      if (!art) return;
      this.textureOf(art);
      this.paintNextAfter(AHEAD_GAP_MILLISECONDS);
    }, delay);
  }

  private paint(key: string, art: Art): Phaser.Textures.Texture {
    const { textures } = this.scene;
    const ratio = pixelRatio(this.scene);
    const canvas = document.createElement('canvas');
    canvas.width = Math.max(1, Math.ceil(art.width * ratio));
    canvas.height = Math.max(1, Math.ceil(art.height * ratio));
    const context = canvas.getContext('2d');
    if (context) {
      context.scale(ratio, ratio);
      context.save();
      art.paint(context);
      context.restore();
    }
    // `addCanvas` would read every pixel back, which is slow and takes the canvas off the GPU.
    const frame = textures.create(key, canvas)?.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
    if (frame) frame.source.resolution = ratio;
    return textures.get(key);
  }
}
