import { contains, type Area } from '../../logic/geometry/Area';
import type { Point } from '../../logic/geometry/direction';
import type { Lens } from '../../logic/spot/Lens';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../../logic/spot/picture';
import { blankArt, pixelRatio } from '../Art';
import { Backcloth } from '../Backcloth';
import type { Board } from '../Board';
import { LiveDrawing } from '../LiveDrawing';
import type { Context } from '../paint';

/** The picture, and each difference's patch with its place in picture pixels. */
export interface PairImages {
  base: ImageBitmap | HTMLCanvasElement;
  patches: { image: CanvasImageSource; place: Area; copy: number }[];
}

/** The copies of a picture, seen through one lens. It knows where each point of the picture is on the screen. */
export class Copies {
  readonly width: number;
  private readonly cloths: Backcloth[];
  /** The lens and the picture's size that they were last painted for. */
  private paintedFor = '';

  constructor(
    private readonly board: Board,
    private readonly areas: Area[],
    private readonly images: PairImages,
    private readonly lens: Lens,
    private readonly hasMirror: boolean,
  ) {
    this.width = areas[0]?.width ?? 0;
    this.cloths = areas.map(
      (area, copy) => new Backcloth(board, area.x, area.y, blankArt(`copy ${copy}`, area)),
    );
  }

  /** CSS pixels per picture pixel. */
  get magnification(): number {
    return (this.width / PICTURE_WIDTH) * this.lens.zoom;
  }

  /** The width of a ring's line, in picture pixels. */
  get pen(): number {
    return Math.max(3, this.width / 140) / this.magnification;
  }

  /** The point of the picture under a point of the screen, and which copy it is on. */
  pointAt(screen: Point): (Point & { copy: number }) | undefined {
    const copy = this.areas.findIndex((area) => contains(area, screen));
    const area = this.areas[copy];
    return (
      area && {
        copy,
        x: this.lens.left + this.across(copy, screen.x - area.x) / this.magnification,
        y: this.lens.top + (screen.y - area.y) / this.magnification,
      }
    );
  }

  /** In picture pixels: a drag that began at this point of the screen. */
  stepOf({ x, y }: Point, start: Point): Point {
    const sign = this.isMirrored(this.pointAt(start)?.copy) ? -1 : 1;
    return { x: (sign * x) / this.magnification, y: y / this.magnification };
  }

  /** On each copy. */
  onScreen(point: Point): Point[] {
    const { lens, magnification } = this;
    return this.areas.map(({ x, y }, copy) => ({
      x: x + this.across(copy, (point.x - lens.left) * magnification),
      y: y + (point.y - lens.top) * magnification,
    }));
  }

  /** Scaling the picture is slow, so it is done once for both copies, and only when the lens has moved. */
  show(alpha: number): void {
    const { cloths, images } = this;
    for (const cloth of cloths) cloth.setAlpha(alpha);
    const lens = JSON.stringify([this.lens, images.base.width]);
    if (lens === this.paintedFor) return;
    this.paintedFor = lens;
    const [first, second] = cloths;
    first?.repaint((context) => {
      this.lookThroughLens(context, 0);
      context.drawImage(images.base, 0, 0, PICTURE_WIDTH, PICTURE_HEIGHT);
    });
    // A copy that hangs alone is the unchanged picture, in which nothing is missing.
    if (!first || !second) return;
    second.repaint((context) => {
      context.resetTransform();
      if (this.hasMirror) context.setTransform(-1, 0, 0, 1, first.canvas.width, 0);
      context.drawImage(first.canvas, 0, 0);
    });
    cloths.forEach((cloth, index) =>
      cloth.paintOver((context) => {
        this.lookThroughLens(context, index);
        this.paintPatches(context, (copy) => Number(copy === index));
      }),
    );
  }

  /** For a copy that hangs alone: lays its changes over it, as far as it has turned from the first copy into the second. */
  turnBy(blend: () => number): void {
    this.overlay('turning', (context) =>
      this.paintPatches(context, (copy) => (copy === 1 ? blend() : 1 - blend())),
    );
  }

  /** A drawing over each copy, which paints in picture pixels. */
  overlay(name: string, paint: (context: Context) => void): void {
    this.areas.forEach((area, copy) =>
      new LiveDrawing(this.board, name, (context) => {
        this.lookThroughLens(context, copy);
        paint(context);
      }).copyPosition(area),
    );
  }

  /** From here on the context is in picture pixels, and keeps within one copy. */
  lookThroughLens(context: Context, copy: number): void {
    const { lens, magnification, width } = this;
    context.beginPath();
    context.rect(0, 0, width, (width * PICTURE_HEIGHT) / PICTURE_WIDTH);
    context.clip();
    if (this.isMirrored(copy)) context.transform(-1, 0, 0, 1, width, 0);
    context.scale(magnification, magnification);
    context.translate(-lens.left, -lens.top);
    // Plain smoothing is twice as quick, and skips no pixel until the picture shrinks by more than half.
    const shrinking = this.images.base.width / (PICTURE_WIDTH * magnification * pixelRatio(this.board.scene));
    context.imageSmoothingQuality = shrinking > 2 ? 'high' : 'low';
  }

  /** One copy as a whole, in picture pixels. */
  paintCopy(context: Context, copy: number): void {
    context.drawImage(this.images.base, 0, 0, PICTURE_WIDTH, PICTURE_HEIGHT);
    this.paintPatches(context, (each) => Number(each === copy));
  }

  private paintPatches(context: Context, alphaOf: (copy: number) => number): void {
    for (const { image, place, copy } of this.images.patches) {
      context.globalAlpha = alphaOf(copy);
      context.drawImage(image, place.x, place.y, place.width, place.height);
    }
  }

  isMirrored(copy: number | undefined): boolean {
    return this.hasMirror && copy === 1;
  }

  /** From a copy's left edge to from the picture's, or back. */
  private across(copy: number, x: number): number {
    return this.isMirrored(copy) ? this.width - x : x;
  }
}
