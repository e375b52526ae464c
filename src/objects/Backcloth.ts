import Phaser from 'phaser';
import type { Art } from './Art';
import { ArtImage } from './ArtImage';
import type { Board } from './Board';

/**
 * Large art that stands still behind everything else, such as a tray. Its texture is hung on the page under the stage,
 * so that no frame has to draw it. It follows its board, and can fade, hide or swell about its middle, but not turn.
 */
export class Backcloth extends ArtImage {
  private placed = '';

  /** `x` and `y` are its top left corner. Among backcloths, the first is in front. */
  constructor(board: Board, x: number, y: number, art: Art) {
    super(board, x, y, art);
    const { canvas } = this.setOrigin(0);
    canvas.className = 'backcloth';
    canvas.hidden = true;
    board.scene.game.canvas.after(canvas);
    this.once(Phaser.GameObjects.Events.DESTROY, () => canvas.remove());
  }

  override willRender(camera: Phaser.Cameras.Scene2D.Camera): boolean {
    const shows = super.willRender(camera);
    if (this.canvas.hidden === shows) this.canvas.hidden = !shows;
    return shows;
  }

  override renderCanvas(
    _renderer: Phaser.Renderer.Canvas.CanvasRenderer,
    _self: this,
    { zoom }: Phaser.Cameras.Scene2D.Camera,
    board: Phaser.GameObjects.Components.TransformMatrix,
  ): void {
    const { canvas } = this;
    const { x, y } = board.transformPoint(this.x, this.y);
    const [left, top] = [Math.round(x * zoom) / zoom, Math.round(y * zoom) / zoom];
    const style = `width:${canvas.width / zoom}px;opacity:${this.alpha};transform:translate(${left}px,${top}px) scale(${this.scale})`;
    if (this.placed !== style) canvas.style.cssText = this.placed = style;
  }
}
