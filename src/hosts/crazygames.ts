import { CrazyGamesHost } from '../platform/host/CrazyGamesHost';
import { HostStorage } from '../platform/storage/portals/HostStorage';
import { inBrowserIfUsed } from '../platform/storage/portals/inBrowserIfUsed';
import { waitForSaves } from '../platform/storage/portals/waitForSaves';
import { Store } from '../platform/storage/Store';
import { withTimeLimit } from '../platform/storage/withTimeLimit';
import type { HostSetup } from './HostSetup';

export const setUpHost: HostSetup = (games) => {
  const host = new CrazyGamesHost();
  const files = inBrowserIfUsed();
  const storage = new HostStorage(host.storage, withTimeLimit(files), games);
  return {
    host,
    // The data module must be the only storage, so it gets no journal beside it.
    store: new Store(storage.backend),
    files,
    loadSaves: (services) => waitForSaves(storage.takeOver(services)),
  };
};
