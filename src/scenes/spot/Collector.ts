import type { GameSpec } from '../../logic/catalogue/GameSpec';
import { afterPlay, BLANK_PAGE, type Album } from '../../logic/records/album';
import type { Slot } from '../../logic/records/Slot';
import { slots } from '../../logic/records/slots';
import type { Change } from '../../logic/spot/picture';
import type { SpotState } from '../../logic/spot/state';
import type { Records } from '../../platform/storage/Records';

/** Keeps the album. It writes as a picture goes up and at each find, so that a game which is left counts too. */
export class Collector {
  private readonly slot: Slot<Album>;
  private latest: Album = {};

  constructor(
    private readonly records: Records,
    game: GameSpec,
  ) {
    this.slot = slots.album({ game });
  }

  async album(): Promise<Album> {
    return (await this.records.store.read(this.slot)) ?? {};
  }

  note({ picture, differences }: SpotState): void {
    const shown = differences.map(({ change }) => change);
    const finds = differences.filter(({ found }) => found).map(({ change }) => change);
    const writing = this.records.store.update(this.slot, (album = {}) => ({
      ...album,
      [picture]: afterPlay(album[picture] ?? BLANK_PAGE, shown, finds),
    }));
    void writing.then((album) => (this.latest = album));
  }

  /** How many of a picture's changes have been found, this play's included even if storage has yet to answer. */
  countOf({ picture, differences }: SpotState, changes: readonly Change[]): number {
    const isFound = ({ id }: Change): boolean =>
      differences.some(({ change, found }) => found && change === id) ||
      (this.latest[picture]?.found.includes(id) ?? false);
    return changes.filter(isFound).length;
  }
}
