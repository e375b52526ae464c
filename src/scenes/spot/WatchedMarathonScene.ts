import type { Area } from '../../logic/geometry/Area';
import { onAbort } from '../../logic/helpers/signals';
import type { PairImages } from '../../objects/spot/Copies';
import type { SpotBoard } from '../../objects/spot/SpotBoard';
import { MarathonScene } from './MarathonScene';

/** A scrubber that passes over a picture quicker than this does not download it. */
const REST_MILLISECONDS = 120;
const RETRY_MILLISECONDS = 3000;

const noImages = (): PairImages => ({ base: document.createElement('canvas'), patches: [] });

/** A marathon's replay waits for no download and can jump to any picture, so a cloth hangs until that has come. */
export class WatchedMarathonScene extends MarathonScene {
  /** The picture that `images` are of. */
  private hung: string | undefined = this.rules.state.picture;
  private failed: string | undefined;
  private requests = 0;
  private asking: ReturnType<typeof setTimeout> | undefined;

  override create(): void {
    super.create();
    onAbort(this.controls.signal, () => clearTimeout(this.asking));
  }

  protected override draw(room: Area): SpotBoard {
    const { picture } = this.rules.state;
    if (this.hung === picture) return super.draw(room);
    [this.hung, this.images] = [undefined, noImages()];
    const hasFailed = this.failed === picture;
    this.later(hasFailed ? RETRY_MILLISECONDS : REST_MILLISECONDS, () => void this.fetch());
    const board = super.draw(room);
    board.drape(hasFailed ? this.words.pictureFailed : this.words.pictureComing);
    return board;
  }

  /** The log says when to go on. */
  protected override fetchNext(): void {}

  /** It has usually been fetched ahead, and then the last picture stays up until it is cut. */
  protected override showNext(): void {
    void this.fetch({ announces: true });
    this.later(REST_MILLISECONDS, () => this.rehang());
  }

  private later(milliseconds: number, step: () => void): void {
    clearTimeout(this.asking);
    this.asking = setTimeout(step, milliseconds);
  }

  private async fetch({ announces = false } = {}): Promise<void> {
    const { signal } = this.controls;
    const { picture, differences } = this.rules.state;
    const request = ++this.requests;
    const images = await this.studio.pictures.pair(picture, differences, signal).catch(() => undefined);
    // An earlier request's picture may have been released since.
    if (signal.aborted || request !== this.requests || picture !== this.rules.state.picture) return;
    clearTimeout(this.asking);
    this.failed = images ? undefined : picture;
    if (images) {
      [this.hung, this.images] = [picture, images];
      this.beginPicture();
    }
    this.rehang();
    if (images && announces) this.announcePicture();
  }

  private rehang(): void {
    this.redraw();
    this.services.stage.wake();
  }
}
