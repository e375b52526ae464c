import Phaser from 'phaser';
import type { Board } from './Board';
import type { Context } from './paint';

/**
 * Paints straight onto the stage in every frame, round its own position. For what changes too often, or shows
 * too briefly, to be worth a texture. It can move, scale and fade, but not turn. Tests find it by its name.
 */
export class LiveDrawing extends Phaser.GameObjects.Extern {
  constructor(
    board: Board,
    name: string,
    public paint: (context: Context) => void = () => undefined,
  ) {
    super(board.scene);
    board.add(this.setName(name));
  }

  /** Phaser calls this, with the camera's zoom already applied. */
  renderCanvas(
    { currentContext: context }: Phaser.Renderer.Canvas.CanvasRenderer,
    _self: this,
    _camera: unknown,
    board: Phaser.GameObjects.Components.TransformMatrix,
  ): void {
    context.save();
    board.copyToContext(context);
    context.globalAlpha = this.alpha;
    context.transform(this.scaleX, 0, 0, this.scaleY, this.x, this.y);
    this.paint(context);
    context.restore();
  }
}
