import { Problem } from '../../logic/Problem';
import { DamagedSave } from '../../logic/Session';
import { parseChangeList, type ChangeList } from '../../logic/spot/picture';
import type { SpotState } from '../../logic/spot/Spot';
import type { PairImages } from '../../objects/spot/PicturePair';
import { fileName } from '../download';
import { addressOf } from './pictureFiles';

interface Picture extends ChangeList {
  base: ImageBitmap;
  sheet: ImageBitmap;
}

async function fetchAs<Value>(
  address: string,
  decode: (response: Response) => Promise<Value>,
): Promise<Value> {
  try {
    const response = await fetch(address);
    if (response.ok) return await decode(response);
  } catch {
    // No connection and a file that cannot be decoded come to the same for the player.
  }
  throw new Problem('download', { file: fileName(address) });
}

/** Not Phaser's loader: its images would be decoded in mid-frame, whereas bitmaps are decoded in the background. */
async function fetchPicture(id: string): Promise<Picture> {
  const bitmap = async (response: Response): Promise<ImageBitmap> => createImageBitmap(await response.blob());
  const [base, sheet, list] = await Promise.all([
    fetchAs(addressOf(id, 'picture.avif'), bitmap),
    fetchAs(addressOf(id, 'patches.avif'), bitmap),
    fetchAs(addressOf(id, 'changes.json'), async (response) => parseChangeList(await response.json())),
  ]);
  return { ...list, base, sheet };
}

/** Holds the picture in play and the next one, and no others. */
export class Pictures {
  private readonly held = new Map<string, Promise<Picture>>();
  private patches: ImageBitmap[] = [];

  get(id: string): Promise<Picture> {
    const picture = this.held.get(id) ?? fetchPicture(id);
    this.held.set(id, picture);
    // Forgetting a failure lets a retry fetch again.
    picture.catch(() => this.held.delete(id));
    return picture;
  }

  /** Each patch is cut out by itself, so that it is scaled as smoothly as the picture under it. */
  async imagesFor({ picture, differences }: SpotState): Promise<PairImages> {
    const { base, sheet, scale, changes } = await this.get(picture);
    const patches = await Promise.all(
      differences.map(async ({ change, copy }) => {
        const patch = changes.find(({ id }) => id === change)?.patch;
        if (!patch) throw new DamagedSave(`${picture} has no change called ${change}`);
        const [x, y, width, height, left, top] = patch;
        const image = await createImageBitmap(
          sheet,
          left * scale,
          top * scale,
          width * scale,
          height * scale,
        );
        return { image, copy, place: { x, y, width, height } };
      }),
    );
    this.keepOnly(picture);
    this.patches = patches.map(({ image }) => image);
    return { base, patches };
  }

  keepOnly(wanted?: string): void {
    for (const patch of this.patches.splice(0)) patch.close();
    for (const [id, picture] of this.held) {
      if (id === wanted) continue;
      this.held.delete(id);
      picture
        .then(({ base, sheet }) => [base, sheet].forEach((image) => image.close()))
        .catch(() => undefined);
    }
  }
}
