import type Phaser from 'phaser';
import { centreOf, type Area } from '../../logic/geometry/Area';
import type { Point } from '../../logic/geometry/direction';
import { at } from '../../logic/helpers/at';
import { clamp } from '../../logic/helpers/clamp';
import type { Lens } from '../../logic/spot/Lens';
import type { Spot } from '../../logic/spot/Spot';
import type { Difference } from '../../logic/spot/state';
import { ArtImage } from '../ArtImage';
import { Board } from '../Board';
import { burst, confetti, floatText } from '../effects';
import { LiveDrawing } from '../LiveDrawing';
import { lettering, roundedBox, type Context } from '../paint';
import { PLUM } from './colours';
import { Copies, type PairImages } from './Copies';
import { Darkness } from './Darkness';
import { addFrame } from './frame';
import type { Hanging } from './layout';
import { crossArt, cursorArt } from './marks';
import { Rings } from './Rings';
import { Rosette } from './Rosette';
import { Slots } from './Slots';

/** Of the text's size, on average. */
const HALF_A_LETTER = 0.28;

/** How the picture is shown. All but the lens are a level's ideas. */
export interface Showing {
  lens: Lens;
  mirror?: boolean | undefined;
  torch?: { radius: number; start: Point } | undefined;
  /** For a copy that hangs alone: how far it has turned into the second. */
  blend?: (() => number) | undefined;
}

/** The copies in their frame, with their rings, cursors and slots. */
export class SpotBoard extends Board {
  readonly areas: Area[];
  readonly copies: Copies;
  readonly darkness: Darkness | undefined;
  private readonly cursors: ArtImage[];
  private readonly rings: Rings[];
  private slots: Slots | undefined;
  private rosette: Rosette | undefined;
  private crosses: ArtImage[] = [];

  /** `rules` is asked for each time, since a replay has others after each seek. */
  constructor(
    scene: Phaser.Scene,
    private readonly hanging: Hanging,
    private readonly rules: () => Spot,
    private readonly images: PairImages,
    { lens, mirror = false, torch, blend }: Showing,
  ) {
    super(scene);
    this.areas = hanging.copies;
    const copies = (this.copies = new Copies(this, this.areas, images, lens, mirror));
    if (blend) copies.turnBy(blend);
    this.darkness = torch && new Darkness(this, copies, rules, torch.radius, torch.start);
    this.rings = this.areas.map((area, copy) => new Rings(this, copies, copy, rules).copyPosition(area));
    addFrame(this, hanging);
    this.cursors = this.areas.map(() => new ArtImage(this, 0, 0, cursorArt).setVisible(false));
  }

  show(): void {
    this.copies.show(this.rules().blocked ? 0.45 : 1);
  }

  /** `finds` is in the order in which they were found. A layout may have no room for slots. */
  addSlots(room: Area, finds: readonly Difference[]): void {
    if (room.height > 0)
      this.slots = new Slots(this, room, this.images.base, this.rules().total, [...finds, ...this.missed]);
  }

  pinRosette(): Rosette {
    return (this.rosette ??= new Rosette(this, this.hanging.opening));
  }

  /** On both copies but `except`, where the mouse's own pointer is. */
  showCursor(point: Point | undefined, except?: number): void {
    const places = point ? this.copies.onScreen(point) : [];
    this.cursors.forEach((cursor, copy) => {
      const place = places[copy];
      cursor.setVisible(place !== undefined && copy !== except).copyPosition(place ?? cursor);
    });
  }

  /** Its thumbnail sets off from `copy`. */
  showFind(difference: Difference, copy: number, words: string, colour: string): void {
    this.copies.onScreen(difference).forEach((place, index) => {
      burst(this, place, Math.max(50, this.copies.width * 0.13), colour, 10);
      this.float(words, place, index, '#fff');
      if (index === copy) this.slots?.receive(difference, place, this.copies.magnification);
    });
    for (const rings of this.rings) rings.closeIn(difference);
  }

  /** Words that rise from the middle of each copy. */
  announce(words: string): void {
    for (const area of this.areas) floatText(this, centreOf(area), words, this.textSize * 1.6, '#fff');
  }

  /** A cloth over each copy, which says why there is no picture. */
  drape(words: string): void {
    const paint = (context: Context): void => {
      for (const area of this.areas) {
        roundedBox(context, area, 0, PLUM);
        const maxWidth = area.width * 0.9;
        lettering(context, words, { ...centreOf(area), size: this.textSize * 0.8, colour: '#fff', maxWidth });
      }
    };
    new LiveDrawing(this, 'cloth', paint).setDepth(100);
  }

  showAllFound(): void {
    for (const rings of this.rings) rings.gleam();
    this.slots?.cheer();
  }

  showWin(): void {
    this.darkness?.lift();
    this.showAllFound();
    this.pinRosette().award();
    confetti(this, this.hanging.opening);
  }

  showLoss(): void {
    this.darkness?.lift();
    for (const rings of this.rings) rings.reveal();
    this.slots?.reveal(this.missed);
  }

  showMiss(point: Point, words: string | undefined, colour: string): void {
    const { scene, textSize } = this;
    scene.tweens.killTweensOf(this.crosses);
    for (const cross of this.crosses) cross.destroy();
    this.crosses = this.copies.onScreen(point).map(({ x, y }, copy) => {
      if (words) this.float(words, { x, y: y - textSize }, copy, colour);
      return new ArtImage(this, x, y, crossArt(Math.round(textSize * 1.5)));
    });
    scene.tweens.add({ targets: this.crosses, alpha: 0, delay: 450, duration: 250 });
  }

  /** Near an edge the words move inwards, or the window or the clock would cut them off. */
  private float(words: string, { x, y }: Point, copy: number, colour: string): void {
    const { x: left, y: top, width } = at(this.areas, copy);
    const half = words.length * this.textSize * HALF_A_LETTER;
    const drop = y - top < 1.6 * this.textSize ? 3.6 * this.textSize : 0;
    const start = { x: clamp(x, left + half, left + width - half), y: y + drop };
    floatText(this, start, words, this.textSize, colour);
  }

  private get missed(): Difference[] {
    const { state, outcome } = this.rules();
    return state.differences.filter(({ found }) => outcome && !found);
  }

  private get textSize(): number {
    return Math.round(Math.max(20, this.copies.width * 0.05));
  }
}
