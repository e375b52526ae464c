import type Phaser from 'phaser';
import { centredIn, contains, type Area } from '../../logic/Area';
import { at } from '../../logic/at';
import type { Point } from '../../logic/direction';
import type { Lens } from '../../logic/spot/Lens';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../../logic/spot/picture';
import { HINT_RADIUS, type Spot } from '../../logic/spot/Spot';
import { Baked, blankArt, pixelRatio } from '../Baked';
import { burst, floatText } from '../effects';
import type { Context } from '../paint';
import { Sketch } from '../Sketch';
import { crossArt, cursorArt, paintRing, paintSpotlights } from './marks';

const GAP = 8;
const LEAST_RING = 26;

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
export class PicturePair {
  readonly areas: Area[];
  private readonly copies: Baked[];
  private readonly cursors: Baked[];
  private readonly width: number;
  private crosses: Baked[] = [];
  /** The lens that the copies were last painted for. */
  private paintedFor = '';

  constructor(
    private readonly scene: Phaser.Scene,
    readonly room: Area,
    private readonly game: Spot,
    private readonly images: PairImages,
    private readonly lens: Lens,
  ) {
    this.areas = layOut(room);
    this.width = this.areas[0]?.width ?? 0;
    this.copies = this.areas.map((area, copy) =>
      scene.add.existing(new Baked(scene, area.x, area.y, blankArt(`copy ${copy}`, area)).setOrigin(0)),
    );
    for (const area of this.areas)
      new Sketch(scene, 'rings', (context) => this.paintMarks(context)).copyPosition(area);
    this.cursors = this.areas.map(() =>
      scene.add.existing(new Baked(scene, 0, 0, cursorArt)).setVisible(false),
    );
  }

  /** CSS pixels per picture pixel. */
  get scale(): number {
    return (this.width / PICTURE_WIDTH) * this.lens.zoom;
  }

  /** The point of the picture under a point of the screen, and which copy it is on. */
  pointAt(screen: Point): (Point & { copy: number }) | undefined {
    const copy = this.areas.findIndex((area) => contains(area, screen));
    const area = this.areas[copy];
    return (
      area && {
        copy,
        x: this.lens.left + (screen.x - area.x) / this.scale,
        y: this.lens.top + (screen.y - area.y) / this.scale,
      }
    );
  }

  /** Scaling the picture is slow, so it is done once for both copies, and only when the lens has moved. */
  show(): void {
    const { copies, images } = this;
    for (const copy of copies) copy.setAlpha(this.game.blocked ? 0.45 : 1);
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
      burst(this.scene, place, Math.max(50, this.width * 0.13), colour, 10);
      floatText(this.scene, place, words, this.textSize, '#fff');
    }
  }

  showMiss(point: Point, words: string | undefined, colour: string): void {
    const { scene, textSize } = this;
    scene.tweens.killTweensOf(this.crosses);
    for (const cross of this.crosses) cross.destroy();
    this.crosses = this.onScreen(point).map(({ x, y }) => {
      if (words) floatText(scene, { x, y: y - textSize }, words, textSize, colour);
      return scene.add.existing(new Baked(scene, x, y, crossArt(Math.round(textSize * 1.5))));
    });
    scene.tweens.add({ targets: this.crosses, alpha: 0, delay: 450, duration: 250 });
  }

  private get textSize(): number {
    return Math.round(Math.max(20, this.width * 0.05));
  }

  private onScreen(point: Point): Point[] {
    const { lens, scale } = this;
    return this.areas.map(({ x, y }) => ({
      x: x + (point.x - lens.left) * scale,
      y: y + (point.y - lens.top) * scale,
    }));
  }

  /** From here on the context is in picture pixels, and keeps within one copy. */
  private lookThroughLens(context: Context): void {
    const { lens, scale, width } = this;
    context.beginPath();
    context.rect(0, 0, width, (width * PICTURE_HEIGHT) / PICTURE_WIDTH);
    context.clip();
    context.scale(scale, scale);
    context.translate(-lens.left, -lens.top);
    // Plain smoothing is twice as quick, and skips no pixel until the picture shrinks by more than half.
    const shrinking = this.images.base.width / (PICTURE_WIDTH * scale * pixelRatio(this.scene));
    context.imageSmoothingQuality = shrinking > 2 ? 'high' : 'low';
  }

  private paintMarks(context: Context): void {
    const { state, outcome } = this.game;
    const pen = Math.max(3, this.width / 140) / this.scale;
    const rings = state.differences
      .filter(({ found }) => found || outcome)
      .map((difference) => ({ ...difference, radius: Math.max(LEAST_RING, difference.radius) + pen }));
    const hint = state.hint && !outcome ? { ...state.hint, radius: HINT_RADIUS } : undefined;
    this.lookThroughLens(context);
    // Not on the corners that were cut away.
    context.globalCompositeOperation = 'source-atop';
    if (hint || outcome === 'lost') paintSpotlights(context, hint ? [hint] : rings);
    for (const ring of rings) paintRing(context, ring.found ? 'found' : 'revealed', ring, ring.radius, pen);
    if (hint) paintRing(context, 'hint', hint, hint.radius, pen);
  }
}
