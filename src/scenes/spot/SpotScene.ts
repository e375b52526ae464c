import hostSheet from '../../../assets/spot/host.svg';
import type { Area } from '../../logic/geometry/Area';
import { onAbort } from '../../logic/helpers/signals';
import type { SpotContent } from '../../logic/spot/definition';
import { PICTURE_WIDTH, SMALL_SCALE } from '../../logic/spot/picture';
import { HINT_RADIUS, MISS_SECONDS, type Spot, type SpotEvent } from '../../logic/spot/Spot';
import type { Difference } from '../../logic/spot/state';
import type { Art } from '../../objects/Art';
import { sparkArt } from '../../objects/effects';
import type { PairImages } from '../../objects/spot/Copies';
import { layOut } from '../../objects/spot/layout';
import { SpotBoard } from '../../objects/spot/SpotBoard';
import { palette, tones } from '../../palette';
import type { Action } from '../../platform/input/Action';
import type { SpotWords } from '../../text/spot/en';
import type { HudButton, HudModel } from '../../ui/hud/HudModel';
import { GameScene, type SceneServices } from '../GameScene';
import type { PlayControls } from '../PlayControls';
import type { Collector } from './Collector';
import type { Pictures } from './Pictures';
import { statsOf } from './stats';
import { Viewer } from './Viewer';

/** CSS pixels. */
const FINGER_RADIUS = 22;

/** What serves one play after another. */
export interface Studio {
  pictures: Pictures;
  collector: Collector;
}

/** What every mode does with a picture. Each adds its own buttons, and says which picture is likely to follow. */
export abstract class SpotScene<Game extends Spot = Spot> extends GameScene<Game, SpotBoard, SpotWords> {
  override readonly zooms = true;
  override readonly followsFinger = true;
  protected override readonly hostSheet = hostSheet;
  declare protected readonly controls: PlayControls<Game, SpotContent>;
  protected viewer = new Viewer();
  /** Set by `preload`. */
  protected images!: PairImages;
  /** In the order of their slots, which is not saved. */
  private finds: Difference[] = [];
  private sharpening: { of: PairImages; until: AbortController } | undefined;
  private misses = 0;
  private pickedCopy = 0;
  /** What the board shows that it cannot take back: the picture, and any ending. */
  private drawn = '';

  constructor(
    services: SceneServices,
    controls: PlayControls<Game, SpotContent>,
    protected readonly studio: Studio,
  ) {
    super(services, controls);
  }

  override preload(): void {
    super.preload();
    const { picture, differences } = this.rules.state;
    const cutting = this.studio.pictures.pair(picture, differences, this.controls.signal);
    this.waitFor(cutting.then((images) => (this.images = images)));
  }

  override create(): void {
    this.beginPicture();
    super.create();
  }

  /** Painting waits for the frame, however many events come first. */
  override update(): void {
    if (this.viewer.lens.zoom > 1) this.sharpen();
    this.board.show();
  }

  hudModel(): HudModel {
    const { rules, words } = this;
    return {
      shape: 'wide',
      stats: statsOf(this.controls.session, this.text, words),
      rooms: [{ name: 'slots' }],
      meter: rules.countdown?.fractionLeft,
      buttons: [
        this.hintButton(() => this.hint()),
        { label: words.zoom, icon: 'zoom', run: () => this.toggleZoom() },
        ...this.waysOut(),
      ],
      prompt: rules.blocked ? words.slowDown : undefined,
    };
  }

  act(action: Action): boolean {
    const { viewer, board, controls } = this;
    if (viewer.act(action, board)) return true;
    const tapped = action.type === 'tap' ? board.copies.pointAt(action) : undefined;
    const point = action.type === 'confirm' ? viewer.cursor : tapped;
    if (!point) return false;
    this.pickedCopy = tapped?.copy ?? 0;
    const { magnification, pen } = board.copies;
    const reach = action.type === 'tap' && action.touch ? FINGER_RADIUS / magnification : 0;
    // Whole numbers keep a link short.
    const [x, y] = [Math.round(point.x), Math.round(point.y)];
    controls.play({ type: 'pick', x, y, reach: Math.round(reach), pen: Math.ceil(pen) });
    return true;
  }

  react(events: SpotEvent[]): void {
    const { sound, notices } = this.services;
    const { rules, words, board, viewer } = this;
    for (const event of events) {
      if (event.type === 'found') {
        this.finds.push(event.difference);
        this.collect();
        board.showFind(event.difference, this.pickedCopy, this.gainOf(event), tones.yellow.face);
        this.mascot?.react('pleased');
        sound.play('good', (rules.found - 1) * 2);
        notices.announce(words.foundCount(rules.found, rules.total));
      } else if (event.type === 'missed') {
        this.misses++;
        board.showMiss(event, this.lossOf(), palette.danger);
        this.mascot?.react('dismayed');
        sound.play('bad');
        notices.announce(words.miss);
      } else if (event.type === 'hinted' && rules.state.hint) {
        viewer.turnTo(rules.state.hint, HINT_RADIUS * 0.75, board);
        sound.play('hint');
        notices.announce(words.hinted);
      }
    }
  }

  /** So that a double press is one guess. */
  override screenName(): string {
    return `${this.rules.state.picture} ${this.misses}`;
  }

  override showTime(): boolean {
    this.services.hud.setMeter(this.rules.countdown?.fractionLeft);
    return false;
  }

  /** The rings follow the rules by themselves, and scaling the picture again would make scrubbing slow. */
  override showJump(): void {
    if (this.drawn !== this.toDraw) this.redraw();
  }

  finale(): number {
    this.drawn = this.toDraw;
    const won = this.rules.outcome === 'won';
    this.viewer.lens.reset();
    this.board.showCursor(undefined);
    this.services.sound.play(won ? 'win' : 'lose');
    if (won) this.board.showWin();
    else this.board.showLoss();
    // After a loss the player wants time to see what was missed.
    return won ? 1700 : 3200;
  }

  /** The buttons after Hint and Zoom. */
  protected abstract waysOut(): HudButton[];
  /** What floats up from a find. */
  protected abstract gainOf(find: SpotEvent & { type: 'found' }): string;
  /** The picture to fetch ahead. */
  protected abstract following(): Promise<string | undefined> | string | undefined;

  /** For the picture that the state now holds. */
  protected beginPicture(): void {
    const { state } = this.rules;
    const { pictures } = this.studio;
    this.finds = state.differences.filter(({ found }) => found);
    pictures.keepOnly(state.picture);
    this.collect();
    pictures.fetchAhead(Promise.resolve(this.following()), this.controls.signal);
  }

  protected draw(room: Area): SpotBoard {
    const board = this.hang(room);
    this.drawn = this.toDraw;
    board.addSlots(this.slotsRoom(), this.finds);
    if (this.rules.outcome === 'won') board.pinRosette();
    board.showCursor(this.viewer.cursor);
    return board;
  }

  protected hang(room: Area): SpotBoard {
    const hanging = layOut(room, this.services.hud.ending !== undefined);
    return new SpotBoard(this, hanging, () => this.rules, this.images, { lens: this.viewer.lens });
  }

  protected slotsRoom(): Area {
    return this.services.hud.area('slots');
  }

  /** What floats up from a miss. */
  protected lossOf(): string | undefined {
    return this.rules.countdown && this.words.penalty(MISS_SECONDS);
  }

  protected hint(): void {
    this.controls.play({ type: 'hint' });
  }

  protected albumLine(): string {
    if (this.controls.isWatched) return '';
    const { changes } = this.controls.session.content;
    return this.words.album.line(this.studio.collector.countOf(this.rules.state, changes), changes.length);
  }

  protected giveUpButton(): HudButton {
    return { label: this.words.giveUp, icon: 'flag', run: () => void this.giveUp() };
  }

  protected override artToCome(): Art[] {
    return [sparkArt(this.board, tones.yellow.face)];
  }

  protected toggleZoom(): void {
    this.viewer.toggleZoom(this.board);
    this.services.stage.wake();
  }

  private get toDraw(): string {
    return `${this.rules.state.picture} ${this.rules.outcome}`;
  }

  private collect(): void {
    if (!this.controls.isWatched) this.studio.collector.note(this.rules.state);
  }

  private async giveUp(): Promise<void> {
    const { controls } = this;
    const sure = !controls.isOnlyAttempt || (await controls.confirm(() => this.words.giveUpDaily));
    if (sure) controls.play({ type: 'giveUp' });
  }

  /** A phone has the small files. It goes on showing those until the large ones have come, or if they do not. */
  private sharpen(): void {
    const { images, controls } = this;
    if (this.sharpening?.of === images || images.base.width !== PICTURE_WIDTH * SMALL_SCALE) return;
    this.sharpening?.until.abort();
    const { until } = (this.sharpening = { of: images, until: new AbortController() });
    onAbort(controls.signal, () => until.abort());
    const { picture, differences } = this.rules.state;
    this.studio.pictures.sharpPair(picture, differences, until.signal).then(
      (sharp) => {
        if (until.signal.aborted) return;
        Object.assign(images, sharp);
        this.services.stage.wake();
      },
      () => undefined,
    );
  }
}
