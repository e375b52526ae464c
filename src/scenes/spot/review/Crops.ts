import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../../../logic/spot/picture';
import type { Incident } from '../../../logic/spot/review/story';
import { viewOf } from '../../../logic/spot/review/view';
import type { Picture, Pictures } from '../Pictures';

/** The sides of a crop, in its own pixels. */
const SIDES = { missed: 256, find: 128, wrong: 128 };
const RETRY_MILLISECONDS = 3000;

function paint(canvas: HTMLCanvasElement, picture: Picture, incident: Incident, copy: number): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const { x, y, radius } = viewOf(incident);
  context.scale(canvas.width / 2 / radius, canvas.width / 2 / radius);
  context.translate(radius - x, radius - y);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture.base, 0, 0, PICTURE_WIDTH, PICTURE_HEIGHT);
  // A find shows the unchanged picture, as its slot did, since a thing that is gone would show nothing.
  if (incident.kind !== 'missed' || incident.copy !== copy) return;
  const { sheet, scale } = picture;
  const [toX, toY, width, height, left, top] = incident.change.patch;
  context.drawImage(sheet, left * scale, top * scale, width * scale, height * scale, toX, toY, width, height);
}

/** A close view of each incident, and of a missed change one from each copy. They are blank until their picture comes. */
export class Crops {
  private readonly canvases = new Map<Incident, HTMLCanvasElement[]>();

  constructor(
    private readonly story: readonly Incident[],
    private readonly pictures: Pictures,
    private readonly signal: AbortSignal,
  ) {
    for (const incident of story) {
      const side = SIDES[incident.kind];
      const blank = (): HTMLCanvasElement =>
        Object.assign(document.createElement('canvas'), { width: side, height: side });
      this.canvases.set(incident, incident.kind === 'missed' ? [blank(), blank()] : [blank()]);
    }
    // What was missed heads the list.
    void this.cutFrom([...new Set([...story.slice(-1), ...story].map(({ picture }) => picture))]);
  }

  of(incident: Incident): HTMLCanvasElement[] {
    return this.canvases.get(incident) ?? [];
  }

  /** One at a time, since a marathon's pictures would not all fit in a phone's memory. */
  private async cutFrom(ids: readonly string[]): Promise<void> {
    const failed: string[] = [];
    for (const id of ids) {
      if (this.signal.aborted) return;
      await this.pictures.borrow(id, (picture) => this.cut(picture)).catch(() => failed.push(id));
    }
    if (failed.length > 0) setTimeout(() => void this.cutFrom(failed), RETRY_MILLISECONDS);
  }

  private cut(picture: Picture): void {
    for (const incident of this.story.filter((each) => each.picture === picture.id))
      this.of(incident).forEach((canvas, copy) => paint(canvas, picture, incident, copy));
  }
}
