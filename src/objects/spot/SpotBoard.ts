import type Phaser from 'phaser';
import { contains, type Area } from '../../logic/geometry/Area';
import type { Point } from '../../logic/geometry/direction';
import type { Lens } from '../../logic/spot/Lens';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../../logic/spot/picture';
import type { Difference, Spot } from '../../logic/spot/Spot';
import { blankArt, pixelRatio } from '../Art';
import { ArtImage } from '../ArtImage';
import { Backcloth } from '../Backcloth';
import { Board } from '../Board';
import { burst, confetti, floatText } from '../effects';
import type { Context } from '../paint';
import { addFrame } from './frame';
import type { Hanging } from './layout';
import { crossArt, cursorArt } from './marks';
import { Rings } from './Rings';
import { Rosette } from './Rosette';
import { Slots } from './Slots';

/** The picture, and each difference's patch with its place in picture pixels. */
export interface PairImages {
  base: ImageBitmap;
  patches: { image: CanvasImageSource; place: Area; copy: number }[];
}

/** The copies in their frame, seen through one lens, with their rings, cursors and slots. */
export class SpotBoard extends Board {
  readonly areas: Area[];
  private readonly copies: Backcloth[];
  private readonly cursors: ArtImage[];
  private readonly rings: Rings[];
  private slots: Slots | undefined;
  private rosette: Rosette | undefined;
  private readonly copyWidth: number;
  private crosses: ArtImage[] = [];
  /** The lens that the copies were last painted for. */
  private paintedFor = '';

  constructor(
    scene: Phaser.Scene,
    private readonly hanging: Hanging,
    private readonly rules: Spot,
    private readonly images: PairImages,
    private readonly lens: Lens,
  ) {
    super(scene);
    this.areas = hanging.copies;
    this.copyWidth = this.areas[0]?.width ?? 0;
    this.copies = this.areas.map(
      (area, copy) => new Backcloth(this, area.x, area.y, blankArt(`copy ${copy}`, area)),
    );
    this.rings = this.areas.map((area) => new Rings(this, rules).copyPosition(area));
    addFrame(this, hanging);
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

  /** `finds` is in the order in which they were found. A layout may have no room for slots. */
  addSlots(room: Area, finds: readonly Difference[]): void {
    if (room.height > 0) this.slots = new Slots(this, room, this.images.base, [...finds, ...this.missed]);
  }

  pinRosette(): Rosette {
    return (this.rosette ??= new Rosette(this, this.hanging.opening));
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
    const [first, second] = copies;
    first?.repaint((context) => {
      this.lookThroughLens(context);
      context.drawImage(images.base, 0, 0, PICTURE_WIDTH, PICTURE_HEIGHT);
    });
    // A copy that hangs alone is the unchanged picture, in which nothing is missing.
    if (!first || !second) return;
    second.repaint((context) => {
      context.resetTransform();
      context.drawImage(first.canvas, 0, 0);
    });
    copies.forEach((copy, index) =>
      copy.paintOver((context) => {
        this.lookThroughLens(context);
        for (const { image, place } of images.patches.filter((patch) => patch.copy === index))
          context.drawImage(image, place.x, place.y, place.width, place.height);
      }),
    );
  }

  /** On both copies but `except`, where the mouse's own pointer is. */
  showCursor(point: Point | undefined, except?: number): void {
    const places = point ? this.onScreen(point) : [];
    this.cursors.forEach((cursor, copy) => {
      const place = places[copy];
      cursor.setVisible(place !== undefined && copy !== except).copyPosition(place ?? cursor);
    });
  }

  /** Its thumbnail sets off from `copy`. */
  showFind(difference: Difference, copy: number, words: string, colour: string): void {
    this.onScreen(difference).forEach((place, index) => {
      burst(this, place, Math.max(50, this.copyWidth * 0.13), colour, 10);
      floatText(this, place, words, this.textSize, '#fff');
      if (index === copy) this.slots?.receive(difference, place, this.magnification);
    });
    for (const rings of this.rings) rings.closeIn(difference);
  }

  showWin(): void {
    for (const rings of this.rings) rings.gleam();
    this.slots?.cheer();
    this.pinRosette().award();
    confetti(this, this.hanging.opening);
  }

  showLoss(): void {
    for (const rings of this.rings) rings.reveal();
    this.slots?.reveal(this.missed);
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

  /** From here on the context is in picture pixels, and keeps within one copy. */
  lookThroughLens(context: Context): void {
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

  private get missed(): Difference[] {
    const { state, outcome } = this.rules;
    return state.differences.filter(({ found }) => outcome && !found);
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
}
