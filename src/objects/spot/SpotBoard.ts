import type Phaser from 'phaser';
import { centredIn, contains, type Area } from '../../logic/geometry/Area';
import { at } from '../../logic/helpers/at';
import type { Point } from '../../logic/geometry/direction';
import type { Lens } from '../../logic/spot/Lens';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../../logic/spot/picture';
import { ringRadius } from '../../logic/spot/ring';
import { HINT_RADIUS, type Spot } from '../../logic/spot/Spot';
import { blankArt, pixelRatio } from '../Art';
import { ArtImage } from '../ArtImage';
import { Board } from '../Board';
import { burst, floatText } from '../effects';
import type { Context } from '../paint';
import { LiveDrawing } from '../LiveDrawing';
import { crossArt, cursorArt, paintRing, paintSpotlights } from './marks';

const GAP = 8;

/** The picture, and each difference's patch with its place in picture pixels. */
export interface PairImages {
  base: ImageBitmap;
  patches: { image: CanvasImageSource; place: Area; copy: number }[];
}

/** Side by side or one above the other, whichever makes them larger. */
function layOut(room: Area): Area[] {
  const widthFor = (columns: number, rows: number): number =>
    Math.min(
      (room.width - GAP * (columns - 1)) / columns,
      ((room.height - GAP * (rows - 1)) / rows) * (PICTURE_WIDTH / PICTURE_HEIGHT),
    );
  const beside = widthFor(2, 1) >= widthFor(1, 2);
  const width = Math.max(3, 3 * Math.floor((beside ? widthFor(2, 1) : widthFor(1, 2)) / 3));
  const height = (width * PICTURE_HEIGHT) / PICTURE_WIDTH;
  const [across, down] = beside ? [width + GAP, 0] : [0, height + GAP];
  const { x, y } = centredIn(room, width + across, height + down);
  return [0, 1].map((copy) => ({ x: x + copy * across, y: y + copy * down, width, height }));
}

/** Cutting them afterwards is much quicker than painting a picture through a rounded clip. */
function roundCorners(context: Context, { width, height }: Area): void {
  context.globalCompositeOperation = 'destination-out';
  context.beginPath();
  context.rect(0, 0, width + 1, height + 1);
  context.roundRect(0, 0, width, height, 14);
  context.fill('evenodd');
}

/** The two copies, seen through one lens, with their rings and cursors. */
export class SpotBoard extends Board {
  readonly areas: Area[];
  private readonly copies: ArtImage[];
  private readonly cursors: ArtImage[];
  private readonly copyWidth: number;
  private crosses: ArtImage[] = [];
  /** The lens that the copies were last painted for. */
  private paintedFor = '';

  constructor(
    scene: Phaser.Scene,
    readonly room: Area,
    private readonly rules: Spot,
    private readonly images: PairImages,
    private readonly lens: Lens,
  ) {
    super(scene);
    this.areas = layOut(room);
    this.copyWidth = this.areas[0]?.width ?? 0;
    this.copies = this.areas.map((area, copy) =>
      new ArtImage(this, area.x, area.y, blankArt(`copy ${copy}`, area)).setOrigin(0),
    );
    for (const area of this.areas)
      new LiveDrawing(this, 'rings', (context) => this.paintMarks(context)).copyPosition(area);
    this.cursors = this.areas.map(() => new ArtImage(this, 0, 0, cursorArt).setVisible(false));
  }

  /** CSS pixels per picture pixel. */
  get magnification(): number {
    return (this.copyWidth / PICTURE_WIDTH) * this.lens.zoom;
  }

  /** The width of a ring's line, in picture pixels. */
  get pen(): number {
    return Math.max(3, this.copyWidth / 140) / this.magnification;
  }

  /** The point of the picture under a point of the screen, and which copy it is on. */
  pointAt(screen: Point): (Point & { copy: number }) | undefined {
    const copy = this.areas.findIndex((area) => contains(area, screen));
    const area = this.areas[copy];
    return (
      area && {
        copy,
        x: this.lens.left + (screen.x - area.x) / this.magnification,
        y: this.lens.top + (screen.y - area.y) / this.magnification,
      }
    );
  }

  /** Scaling the picture is slow, so it is done once for both copies, and only when the lens has moved. */
  show(): void {
    const { copies, images } = this;
    for (const copy of copies) copy.setAlpha(this.rules.blocked ? 0.45 : 1);
    const lens = JSON.stringify(this.lens);
    if (lens === this.paintedFor) return;
    this.paintedFor = lens;
    const [first, second] = [at(copies, 0), at(copies, 1)];
    first.repaint((context) => {
      this.lookThroughLens(context);
      context.drawImage(images.base, 0, 0, PICTURE_WIDTH, PICTURE_HEIGHT);
    });
    second.repaint((context) => {
      context.resetTransform();
      context.drawImage(first.canvas, 0, 0);
    });
    copies.forEach((copy, index) => {
      copy.paintOver((context) => {
        this.lookThroughLens(context);
        for (const { image, place } of images.patches.filter((patch) => patch.copy === index))
          context.drawImage(image, place.x, place.y, place.width, place.height);
      });
      copy.paintOver((context) => roundCorners(context, copy));
    });
  }

  /** On both copies but `except`, where the mouse's own pointer is. */
  showCursor(point: Point | undefined, except?: number): void {
    const places = point ? this.onScreen(point) : [];
    this.cursors.forEach((cursor, copy) => {
      const place = places[copy];
      cursor.setVisible(place !== undefined && copy !== except).copyPosition(place ?? cursor);
    });
  }

  celebrate(point: Point, words: string, colour: string): void {
    for (const place of this.onScreen(point)) {
      burst(this, place, Math.max(50, this.copyWidth * 0.13), colour, 10);
      floatText(this, place, words, this.textSize, '#fff');
    }
  }

  showMiss(point: Point, words: string | undefined, colour: string): void {
    const { scene, textSize } = this;
    scene.tweens.killTweensOf(this.crosses);
    for (const cross of this.crosses) cross.destroy();
    this.crosses = this.onScreen(point).map(({ x, y }) => {
      if (words) floatText(this, { x, y: y - textSize }, words, textSize, colour);
      return new ArtImage(this, x, y, crossArt(Math.round(textSize * 1.5)));
    });
    scene.tweens.add({ targets: this.crosses, alpha: 0, delay: 450, duration: 250 });
  }

  private get textSize(): number {
    return Math.round(Math.max(20, this.copyWidth * 0.05));
  }

  private onScreen(point: Point): Point[] {
    const { lens, magnification } = this;
    return this.areas.map(({ x, y }) => ({
      x: x + (point.x - lens.left) * magnification,
      y: y + (point.y - lens.top) * magnification,
    }));
  }

  /** From here on the context is in picture pixels, and keeps within one copy. */
  private lookThroughLens(context: Context): void {
    const { lens, magnification, copyWidth: width } = this;
    context.beginPath();
    context.rect(0, 0, width, (width * PICTURE_HEIGHT) / PICTURE_WIDTH);
    context.clip();
    context.scale(magnification, magnification);
    context.translate(-lens.left, -lens.top);
    // Plain smoothing is twice as quick, and skips no pixel until the picture shrinks by more than half.
    const shrinking = this.images.base.width / (PICTURE_WIDTH * magnification * pixelRatio(this.scene));
    context.imageSmoothingQuality = shrinking > 2 ? 'high' : 'low';
  }

  private paintMarks(context: Context): void {
    const { state, outcome } = this.rules;
    const { pen } = this;
    const rings = state.differences
      .filter(({ found }) => found || outcome)
      .map((difference) => ({ ...difference, radius: ringRadius(difference.radius, pen) }));
    const hint = state.hint && !outcome ? { ...state.hint, radius: HINT_RADIUS } : undefined;
    this.lookThroughLens(context);
    // Not on the corners that were cut away.
    context.globalCompositeOperation = 'source-atop';
    if (hint || outcome === 'lost') paintSpotlights(context, hint ? [hint] : rings);
    for (const ring of rings) paintRing(context, ring.found ? 'found' : 'revealed', ring, ring.radius, pen);
    if (hint) paintRing(context, 'hint', hint, hint.radius, pen);
  }
}
