import hostSheet from '../../../assets/spot/host.svg';
import type { Area } from '../../logic/geometry/Area';
import { TICKS_PER_SECOND, URGENT_SECONDS } from '../../logic/core/Countdown';
import { onAbort } from '../../logic/helpers/signals';
import { DIFFERENCES } from '../../logic/spot/chooseChanges';
import { HINT_RADIUS, MISS_SECONDS, POINTS_EACH, type Spot, type SpotEvent } from '../../logic/spot/Spot';
import type { Art } from '../../objects/Art';
import { sparkArt } from '../../objects/effects';
import { layOut } from '../../objects/spot/layout';
import { SpotBoard, type PairImages } from '../../objects/spot/SpotBoard';
import { palette, tones } from '../../palette';
import type { Action } from '../../platform/input/Action';
import type { SpotWords } from '../../text/spot/en';
import type { HudModel } from '../../ui/hud/HudModel';
import { GameScene, type SceneServices } from '../GameScene';
import type { PlayControls } from '../PlayControls';
import type { PictureOrder } from './PictureOrder';
import { cutPatches, type Picture, type Pictures } from './Pictures';
import { Viewer } from './Viewer';

/** CSS pixels. */
const FINGER_RADIUS = 22;
/** The pair in play is on screen well before the next one asks for the connection. */
const PREFETCH_AFTER_MILLISECONDS = 800;

export class SpotScene extends GameScene<Spot, SpotBoard, SpotWords> {
  override readonly zooms = true;
  protected override readonly hostSheet = hostSheet;
  private readonly viewer = new Viewer();
  private readonly picture: Picture;
  private patches: PairImages['patches'] = [];
  private misses = 0;
  /** In the order of their slots, which is not saved. */
  private readonly finds = this.rules.state.differences.filter(({ found }) => found);
  private pickedCopy = 0;

  constructor(
    services: SceneServices,
    controls: PlayControls<Spot, Picture>,
    private readonly pictures: Pictures,
    private readonly order: PictureOrder,
  ) {
    super(services, controls);
    this.picture = controls.session.content;
  }

  override preload(): void {
    super.preload();
    const cutting = cutPatches(this.picture, this.rules.state.differences, this.controls.signal);
    this.waitFor(cutting.then((patches) => (this.patches = patches)));
  }

  override create(): void {
    super.create();
    const { pictures, picture } = this;
    pictures.keepOnly(picture.id);
    const next = this.order.noteSeen(picture.id);
    // A failure here is met again, with a retry, if the picture is asked for.
    const prefetch = (): void => void next.then((id) => pictures.get(id)).catch(() => undefined);
    const timer = setTimeout(prefetch, PREFETCH_AFTER_MILLISECONDS);
    onAbort(this.controls.signal, () => clearTimeout(timer));
  }

  /** Painting waits for the frame, however many events come first. */
  override update(): void {
    this.board.show();
  }

  hudModel(): HudModel {
    const { rules, words, text, controls } = this;
    const { secondsLeft } = rules;
    const seconds = secondsLeft ?? Math.floor(controls.session.save.ticks / TICKS_PER_SECOND);
    const urgent = secondsLeft !== undefined && secondsLeft <= URGENT_SECONDS && !rules.outcome;
    return {
      shape: 'wide',
      stats: [
        { name: 'found', label: words.found, value: `${rules.found}/${DIFFERENCES}` },
        {
          name: 'time',
          label: text.time,
          value: text.format.clock(seconds),
          icon: 'timer',
          big: true,
          steady: !urgent,
          urgent,
        },
      ],
      rooms: [{ name: 'slots' }],
      meter: rules.countdown?.fractionLeft,
      buttons: [
        this.hintButton(() => controls.play({ type: 'hint' })),
        { label: words.zoom, icon: 'zoom', run: () => this.toggleZoom() },
        { label: words.giveUp, icon: 'flag', run: () => void this.giveUp() },
        ...this.restartButtons('next'),
      ],
      prompt: rules.blocked ? words.slowDown : undefined,
    };
  }

  act(action: Action): boolean {
    const { viewer, board, controls } = this;
    if (viewer.act(action, board)) return true;
    const point = action.type === 'tap' ? board.pointAt(action) : action.type === 'confirm' && viewer.cursor;
    if (!point) return false;
    this.pickedCopy = action.type === 'tap' ? (board.pointAt(action)?.copy ?? 0) : 0;
    const reach = action.type === 'tap' && action.touch ? FINGER_RADIUS / board.magnification : 0;
    controls.play({ type: 'pick', x: point.x, y: point.y, reach, pen: Math.ceil(board.pen) });
    return true;
  }

  react(events: SpotEvent[]): void {
    const { sound, notices } = this.services;
    const { rules, words, board, viewer } = this;
    for (const event of events) {
      if (event.type === 'found') {
        this.finds.push(event.difference);
        board.showFind(event.difference, this.pickedCopy, `+${POINTS_EACH}`, tones.yellow.face);
        this.mascot?.react('pleased');
        sound.play('good', (rules.found - 1) * 2);
        notices.announce(words.foundCount(rules.found, DIFFERENCES));
      } else if (event.type === 'missed') {
        this.misses++;
        board.showMiss(event, rules.countdown && words.penalty(MISS_SECONDS), palette.danger);
        this.mascot?.react('dismayed');
        sound.play('bad');
        notices.announce(words.miss);
      } else if (event.type === 'hinted' && rules.state.hint) {
        viewer.lens.reveal(rules.state.hint, HINT_RADIUS * 0.75);
        sound.play('hint');
        notices.announce(words.hinted);
      }
    }
  }

  /** So that a double press is one guess. */
  override screenName(): string {
    return String(this.misses);
  }

  override showTime(): boolean {
    this.services.hud.setMeter(this.rules.countdown?.fractionLeft);
    return false;
  }

  finale(): number {
    const won = this.rules.outcome === 'won';
    this.viewer.lens.reset();
    this.board.showCursor(undefined);
    this.services.sound.play(won ? 'win' : 'lose');
    if (won) this.board.showWin();
    else this.board.showLoss();
    // After a loss the player wants time to see what was missed.
    return won ? 1700 : 3200;
  }

  summary(): { title: string; line: string } {
    const { rules, words, text } = this;
    const title = rules.outcome === 'won' ? words.won : rules.state.gaveUp ? words.gaveUp : text.timeUp;
    const bonus = rules.bonus > 0 ? ` ${words.bonus(rules.bonus)}` : '';
    return { title, line: words.foundCount(rules.found, DIFFERENCES) + bonus };
  }

  protected draw(room: Area): SpotBoard {
    const { hud } = this.services;
    const images = { base: this.picture.base, patches: this.patches };
    const board = new SpotBoard(
      this,
      layOut(room, hud.ending !== undefined),
      this.rules,
      images,
      this.viewer.lens,
    );
    board.addSlots(hud.area('slots'), this.finds);
    if (this.rules.outcome === 'won') board.pinRosette();
    board.showCursor(this.viewer.cursor);
    return board;
  }

  protected override artToCome(): Art[] {
    return [sparkArt(this.board, tones.yellow.face)];
  }

  private toggleZoom(): void {
    this.viewer.toggleZoom(this.board);
    this.services.stage.wake();
  }

  private async giveUp(): Promise<void> {
    const { controls } = this;
    const sure = !controls.isOnlyAttempt || (await controls.confirm(() => this.words.giveUpDaily));
    if (sure) controls.play({ type: 'giveUp' });
  }
}
