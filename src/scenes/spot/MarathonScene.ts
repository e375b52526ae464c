import type { Area } from '../../logic/geometry/Area';
import { onAbort } from '../../logic/helpers/signals';
import type { Marathon } from '../../logic/spot/Marathon';
import type { SpotEvent } from '../../logic/spot/Spot';
import type { PairImages } from '../../objects/spot/Copies';
import { Multiplier } from '../../objects/spot/Multiplier';
import type { SpotBoard } from '../../objects/spot/SpotBoard';
import type { HudButton, HudModel, Stat } from '../../ui/hud/HudModel';
import { SpotScene } from './SpotScene';

/** A finished picture stays up for its gleam. After that, the scene looks this often at whether it can go on. */
const LINGER_MILLISECONDS = 1000;
const LOOK_MILLISECONDS = 250;
/** The medal's rim takes this long to move by a pixel. */
const RIM_TICKS = 4;

/** Picture after picture. The rules stop the clock between two, until this has the next one ready and says so. */
export class MarathonScene extends SpotScene<Marathon> {
  private medal: Multiplier | undefined;
  private coming: PairImages | 'failed' | undefined;
  private rim = 0;
  private isLate = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  override create(): void {
    super.create();
    onAbort(this.controls.signal, () => clearTimeout(this.timer));
    if (this.rules.isBetweenPictures) this.fetchNext();
  }

  override hudModel(): HudModel {
    const { rules, words, text, controls } = this;
    const model = super.hudModel();
    const stats: Stat[] = [
      { name: 'multiplier', label: words.multiplier, value: `×${rules.run.multiplier}` },
      { name: 'score', label: controls.about.score, value: text.format.number(rules.score), icon: 'star' },
      ...model.stats,
    ];
    if (this.coming === 'failed') {
      const retry: HudButton = {
        label: text.tryAgain,
        icon: 'restart',
        urged: true,
        run: () => this.fetchNext(),
      };
      return { ...model, stats, buttons: [retry, ...this.waysOut()], prompt: words.nextFailed };
    }
    const opening = rules.score === 0 ? words.marathonPrompt : undefined;
    return { ...model, stats, prompt: this.isLate ? words.nextComing : opening };
  }

  override react(events: SpotEvent[]): void {
    super.react(events);
    const { rules } = this;
    for (const { type } of events) {
      if (type === 'nextPicture') this.showNext();
      else if (type === 'found') this.medal?.pop();
      if (type !== 'found' || !rules.isBetweenPictures) continue;
      this.board.showAllFound();
      this.services.sound.play('record');
      this.fetchNext();
    }
  }

  override showTime(): boolean {
    super.showTime();
    return this.rim !== (this.rim = Math.ceil(this.rules.run.streakLeft / RIM_TICKS));
  }

  summary(): { title: string; line: string; detail: string } {
    const { rules, words, text } = this;
    const title = rules.outcome === 'won' ? words.won : rules.state.gaveUp ? words.gaveUp : text.timeUp;
    return { title, line: words.cleared(rules.picturesCleared), detail: String(rules.picturesCleared) };
  }

  protected waysOut(): HudButton[] {
    return [this.giveUpButton()];
  }

  protected following(): string | undefined {
    return this.rules.next?.picture;
  }

  protected override draw(room: Area): SpotBoard {
    const board = super.draw(room);
    const whole = super.slotsRoom();
    const { x, width } = this.slotsRoom();
    const place = { ...whole, x: x + width, width: whole.width - width };
    this.medal = whole.height > 0 ? new Multiplier(board, place, this.rules.run) : undefined;
    return board;
  }

  /** The medal takes the end of the row. */
  protected override slotsRoom(): Area {
    const room = super.slotsRoom();
    return { ...room, width: room.width - Math.min(room.height, room.width / 4) };
  }

  protected gainOf({ points = 0, seconds = 0 }: SpotEvent & { type: 'found' }): string {
    return `+${points}  ${this.words.gain(seconds)}`;
  }

  protected fetchNext(): void {
    const { controls, rules } = this;
    const { next } = rules;
    if (!next) return;
    this.isLate = this.coming === 'failed';
    this.coming = undefined;
    controls.refresh();
    this.studio.pictures.pair(next.picture, next.differences, controls.signal).then(
      (images) => (this.coming = images),
      () => (this.coming = 'failed'),
    );
    this.goOnAfter(LINGER_MILLISECONDS);
  }

  protected showNext(): void {
    if (typeof this.coming === 'object') this.images = this.coming;
    this.coming = undefined;
    this.isLate = false;
    this.viewer.lens.reset();
    this.beginPicture();
    this.redraw();
    this.announcePicture();
  }

  protected announcePicture(): void {
    const name = this.words.pictureNumber(this.rules.run.stage + 1);
    this.board.announce(name);
    this.services.notices.announce(name);
  }

  /** A pause takes no move, so it keeps asking. */
  private goOnAfter(milliseconds: number): void {
    this.timer = setTimeout(() => {
      const { controls, coming } = this;
      if (typeof coming === 'object') controls.play({ type: 'next' });
      else if (coming === 'failed' || !this.isLate) {
        this.isLate = true;
        controls.refresh();
      }
      if (this.rules.isBetweenPictures && coming !== 'failed') this.goOnAfter(LOOK_MILLISECONDS);
    }, milliseconds);
  }
}
