import type { GameSpec } from '../../../logic/catalogue/GameSpec';
import { atMost } from '../../time/atMost';
import { whenChosen, type Backend } from '../Backend';
import { moveToHost } from './moveToHost';
import type { Keepers } from './takeIn';
import { withRoom } from './withRoom';

/** How long the first screen waits for a portal's saves. Any that come later show when they do. */
export const ARRIVAL_MILLISECONDS = 3000;

/** A host's storage, which is to be the only one. The browser's stands in for as long as it is not there. */
export class HostStorage {
  /** For the `Store` to begin with. */
  readonly backend: Backend;
  private readonly hosts: Promise<Backend | undefined>;
  private readonly inTime: Promise<Backend | undefined>;
  private readonly begunAt = Date.now();

  constructor(
    hosts: Promise<Backend | undefined> | undefined,
    private readonly browser: Backend,
    private readonly games: readonly GameSpec[],
  ) {
    this.hosts = Promise.resolve(hosts).then((backend) => backend && withRoom(backend, games));
    this.inTime = atMost(ARRIVAL_MILLISECONDS, this.hosts);
    this.backend = whenChosen(this.inTime.then((backend) => backend ?? browser));
  }

  /** Takes over what the browser holds, whenever the host's comes. */
  takeOver({ records, preferences }: Keepers): Promise<void> {
    const { browser, games } = this;
    return Promise.all([this.hosts, this.inTime]).then(([hosts, inTime]) => {
      const lateSince = inTime ? undefined : this.begunAt;
      return hosts && moveToHost({ records, preferences, games, browser, hosts, lateSince });
    });
  }
}
