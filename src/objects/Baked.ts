import Phaser from 'phaser';

const PREFIX = 'baked:';
/** Baking ahead waits for a board's opening animation, and then leaves room for a frame after each piece. */
const BAKING_DELAY_MILLISECONDS = 450;
const BAKING_GAP_MILLISECONDS = 20;

/** Art that is painted once, at the screen's own resolution, with the origin at its top left. */
export interface Art {
  /** Pieces of art with the same name and size share one texture. */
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

/** An image of painted art. Phaser's Canvas renderer has no gradients or tints, but the 2D context does. */
export class Baked extends Phaser.GameObjects.Image {
  constructor(scene: Phaser.Scene, x: number, y: number, art?: Art) {
    super(scene, x, y, '__DEFAULT');
    if (art) this.setArt(art);
  }

  get canvas(): HTMLCanvasElement {
    return this.frame.source.image as HTMLCanvasElement;
  }

  setArt(art: Art): this {
    const texture = textureOf(this.scene, art);
    if (texture === this.texture) return this;
    return this.setTexture(texture.key).setSize(art.width, art.height).updateDisplayOrigin();
  }

  /** Paints this image's texture afresh, for large art with too many states to keep each. */
  repaint(paint: Art['paint']): void {
    this.paintOver((context) => {
      context.clearRect(0, 0, this.width + 1, this.height + 1);
      paint(context);
    });
  }

  paintOver(paint: Art['paint']): void {
    const context = this.canvas.getContext('2d');
    if (!context) return;
    context.save();
    paint(context);
    context.restore();
  }
}

/** The art as a picture, for painting with. */
export const canvasOf = (scene: Phaser.Scene, art: Art): HTMLCanvasElement =>
  textureOf(scene, art).getSourceImage() as HTMLCanvasElement;

/** Paints the art the first time that it is asked for. */
function textureOf(scene: Phaser.Scene, art: Art): Phaser.Textures.Texture {
  const key = `${PREFIX}${art.name} ${art.width}x${art.height}`;
  if (!scene.textures.exists(key)) bake(scene.textures, key, art, pixelRatio(scene));
  return scene.textures.get(key);
}

/** Bakes a piece at a time, so that a later move's frame need not. Returns the way to stop. */
export function bakeAhead(scene: Phaser.Scene, pieces: Art[]): () => void {
  const bakeFrom = (index: number): void => {
    const art = pieces[index];
    if (!art) return;
    textureOf(scene, art);
    timer = setTimeout(() => bakeFrom(index + 1), BAKING_GAP_MILLISECONDS);
  };
  let timer = setTimeout(() => bakeFrom(0), BAKING_DELAY_MILLISECONDS);
  return () => clearTimeout(timer);
}

function bake(textures: Phaser.Textures.TextureManager, key: string, art: Art, ratio: number): void {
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
}

/** Textures outlive their scene unless they are removed. */
export function discardBakedArt(textures: Phaser.Textures.TextureManager): void {
  for (const key of textures.getTextureKeys()) if (key.startsWith(PREFIX)) textures.remove(key);
}
