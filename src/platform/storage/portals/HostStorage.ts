import type { GameSpec } from '../../../logic/catalogue/GameSpec';
import { whenChosen, type Backend } from '../Backend';
import type { PlayerData } from './afterMerge';
import { compacting } from './compacting';
import { moveToHost } from './moveToHost';
import { waitForSaves } from './waitForSaves';

/** A host's storage, which is to be the only one. The browser's stands in for as long as it is not there. */
export class HostStorage {
  /** For the `Store` to begin with. */
  readonly backend: Backend;
  private readonly hosts: Promise<Backend | undefined>;
  private readonly inTime: Promise<Backend | undefined>;
  private readonly begunAt = Date.now();

  constructor(
    hosts: Promise<Backend | undefined>,
    private readonly browser: Backend,
    private readonly games: readonly GameSpec[],
  ) {
    this.hosts = hosts.then((backend) => backend && compacting(backend, games));
    this.inTime = waitForSaves(this.hosts);
    this.backend = whenChosen(this.inTime.then((backend) => backend ?? browser));
  }

  /** Takes over what the browser holds, whenever the host's comes. */
  takeOver({ records, preferences }: PlayerData): Promise<void> {
    const { browser, games } = this;
    return Promise.all([this.hosts, this.inTime]).then(([hosts, inTime]) => {
      const lateSince = inTime ? undefined : this.begunAt;
      return hosts && moveToHost({ records, preferences, games, browser, hosts, lateSince });
    });
  }
}
