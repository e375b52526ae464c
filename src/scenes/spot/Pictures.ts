import { onAbort } from '../../logic/helpers/signals';
import {
  parseChangeList,
  PICTURE_WIDTH,
  SMALL_SCALE,
  type ChangeList,
  type PictureChanges,
} from '../../logic/spot/picture';
import type { Difference } from '../../logic/spot/state';
import type { PairImages } from '../../objects/spot/Copies';
import { downloadPacked } from '../../platform/files/downloadPacked';
import { downloadBitmap } from '../../platform/files/downloadBitmap';
import { addressOf, smallAddressOf } from './pictureFiles';

/** The pair in play is on screen well before the next one asks for the connection. */
const AHEAD_AFTER_MILLISECONDS = 800;

export interface Picture extends ChangeList {
  id: string;
  base: ImageBitmap;
  sheet: ImageBitmap;
}

const fetchList = (id: string): Promise<ChangeList> =>
  downloadPacked(addressOf(id, 'changes.json'), (text) => parseChangeList(JSON.parse(text)));

/** On a phone, whichever way up, a copy is no wider than about the screen's shorter side. */
const isSmallEnough = (): boolean =>
  Math.min(screen.width, screen.height) <= (PICTURE_WIDTH * SMALL_SCALE) / Math.max(3, devicePixelRatio);

async function fetchPicture(id: string, small = isSmallEnough()): Promise<Picture> {
  const fetchImage = (file: 'picture.avif' | 'patches.avif'): Promise<ImageBitmap> =>
    downloadBitmap((small ? smallAddressOf(id, file) : undefined) ?? addressOf(id, file));
  const [base, sheet, list] = await Promise.all([
    fetchImage('picture.avif'),
    fetchImage('patches.avif'),
    fetchList(id),
  ]);
  return { ...list, scale: base.width / PICTURE_WIDTH, id, base, sheet };
}

const release = ({ base, sheet }: Picture): void => [base, sheet].forEach((image) => image.close());

/** Each patch is cut out by itself, so that it is scaled as smoothly as the picture under it. */
function cutPatches(
  { sheet, scale, changes }: Picture,
  differences: readonly Difference[],
  signal: AbortSignal,
): Promise<PairImages['patches']> {
  const shown = differences.flatMap(({ change, copy }) =>
    changes.filter(({ id }) => id === change).map(({ patch }) => ({ patch, copy })),
  );
  return Promise.all(
    shown.map(async ({ patch: [x, y, width, height, left, top], copy }) => {
      const image = await createImageBitmap(sheet, left * scale, top * scale, width * scale, height * scale);
      onAbort(signal, () => image.close());
      return { image, copy, place: { x, y, width, height } };
    }),
  );
}

/** Holds the picture in play and the next one, and no others. */
export class Pictures {
  private readonly held = new Map<string, Promise<Picture>>();
  private readonly lists = new Map<string, ChangeList>();

  constructor(signal: AbortSignal) {
    onAbort(signal, () => this.keepOnly());
  }

  get(id: string): Promise<Picture> {
    const picture = this.held.get(id) ?? fetchPicture(id);
    this.held.set(id, picture);
    // Forgetting a failure lets a retry fetch again.
    picture.catch(() => this.held.delete(id));
    return picture;
  }

  /** The changes alone, which are a hundredth of a picture's bytes, and so are all kept. */
  changesOf(ids: readonly string[]): Promise<PictureChanges[]> {
    return Promise.all(
      ids.map(async (id) => {
        const list = this.lists.get(id) ?? (await fetchList(id));
        this.lists.set(id, list);
        return { id, changes: list.changes };
      }),
    );
  }

  /** The patches last until the signal aborts. */
  async pair(id: string, differences: readonly Difference[], signal: AbortSignal): Promise<PairImages> {
    const picture = await this.get(id);
    return { base: picture.base, patches: await cutPatches(picture, differences, signal) };
  }

  /** The pair at full size, for zooming into one that is small. It lasts until the signal aborts. */
  async sharpPair(id: string, differences: readonly Difference[], signal: AbortSignal): Promise<PairImages> {
    const picture = await fetchPicture(id, false);
    const patches = await cutPatches(picture, differences, signal);
    onAbort(signal, () => release(picture));
    return { base: picture.base, patches };
  }

  /** Lends a picture for one call, without holding on to it. */
  async borrow<Made>(id: string, use: (picture: Picture) => Made): Promise<Made> {
    const held = this.held.get(id);
    const picture = await (held ?? fetchPicture(id));
    try {
      return use(picture);
    } finally {
      if (!held) release(picture);
    }
  }

  /** A failure here is met again, with a retry, if the picture is asked for. */
  fetchAhead(next: Promise<string | undefined>, signal: AbortSignal): void {
    const begin = (): void => void next.then(async (id) => id && this.get(id)).catch(() => undefined);
    const timer = setTimeout(begin, AHEAD_AFTER_MILLISECONDS);
    onAbort(signal, () => clearTimeout(timer));
  }

  keepOnly(wanted?: string): void {
    for (const [id, picture] of this.held) {
      if (id === wanted) continue;
      this.held.delete(id);
      picture.then(release).catch(() => undefined);
    }
  }
}
