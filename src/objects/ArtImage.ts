import Phaser from 'phaser';
import type { Art } from './Art';
import type { Board } from './Board';

/** An image of painted art. Phaser's Canvas renderer has no gradients or tints, but the 2D context does. */
export class ArtImage extends Phaser.GameObjects.Image {
  constructor(
    private readonly board: Board,
    x: number,
    y: number,
    art?: Art,
  ) {
    super(board.scene, x, y, '__DEFAULT');
    board.add(this);
    if (art) this.setArt(art);
  }

  get canvas(): HTMLCanvasElement {
    return this.frame.source.image as HTMLCanvasElement;
  }

  setArt(art: Art): this {
    const texture = this.board.art.textureOf(art);
    if (texture === this.texture) return this;
    return this.setTexture(texture.key)
      .setName(art.name)
      .setSize(art.width, art.height)
      .updateDisplayOrigin();
  }

  /** Phaser calls this. Between two of the screen's pixels, an image would be blurred and slow to draw. */
  renderCanvas(
    renderer: Phaser.Renderer.Canvas.CanvasRenderer,
    _self: this,
    camera: Phaser.Cameras.Scene2D.Camera,
    board: Phaser.GameObjects.Components.TransformMatrix,
  ): void {
    const { x, y, displayOriginX, displayOriginY } = this;
    const onPixel = (length: number): number => Math.round(length * camera.zoom) / camera.zoom;
    this.setPosition(
      onPixel(x - displayOriginX) + displayOriginX,
      onPixel(y - displayOriginY) + displayOriginY,
    );
    renderer.batchSprite(this, this.frame, camera, board);
    this.setPosition(x, y);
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
