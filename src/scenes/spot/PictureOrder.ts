import type { GameSpec } from '../../logic/catalogue/GameSpec';
import { oneOf } from '../../logic/core/parameters';
import { Random } from '../../logic/core/Random';
import { afterSeeing, categoryOf, nextPicture } from '../../logic/spot/gallery';
import { CATEGORIES } from '../../logic/spot/picture';
import { freshId } from '../../platform/page/freshId';
import type { Records } from '../../platform/storage/Records';
import { GALLERY } from './pictureFiles';

/** Which picture free play shows next. It is a function of those seen, so that it can be fetched beforehand. */
export class PictureOrder {
  private readonly seed = freshId();

  constructor(
    private readonly records: Records,
    private readonly game: GameSpec,
  ) {}

  async choose(wanted: string | undefined): Promise<{ category: string; picture: string }> {
    const category = oneOf(
      'category',
      wanted ?? Random.stream(this.seed, 'category').pick(CATEGORIES),
      CATEGORIES,
    );
    const seen = await this.records.notes(this.game);
    return {
      category,
      picture: nextPicture(GALLERY[category] ?? [], seen, Random.stream(this.seed, seen.join())),
    };
  }

  /** Resolves to the picture that follows it. */
  async noteSeen(picture: string): Promise<string> {
    const category = categoryOf(GALLERY, picture) ?? '';
    await this.records.changeNotes(this.game, (seen) => afterSeeing(GALLERY[category] ?? [], seen, picture));
    return (await this.choose(category)).picture;
  }
}
