import { PokiHost } from '../platform/host/PokiHost';
import { inBrowser } from '../platform/storage/Backend';
import { unsyncedFiles, unsyncedJournal } from '../platform/storage/portals/unsynced';
import { Store } from '../platform/storage/Store';
import { withTimeLimit } from '../platform/storage/withTimeLimit';
import type { HostSetup } from './HostSetup';

export const setUpHost: HostSetup = () => {
  const browser = inBrowser();
  return {
    host: new PokiHost(window),
    store: new Store(withTimeLimit(browser), unsyncedJournal()),
    files: unsyncedFiles(browser),
  };
};
