import { PageHost } from '../platform/host/PageHost';
import { inBrowser } from '../platform/storage/Backend';
import { Journal } from '../platform/storage/Journal';
import { Store } from '../platform/storage/Store';
import { withTimeLimit } from '../platform/storage/withTimeLimit';
import type { HostSetup } from './HostSetup';

/** The web, the single page, and a portal that has no SDK. */
export const setUpHost: HostSetup = (_games, address) => {
  const files = inBrowser();
  return {
    host: new PageHost(window, address),
    store: new Store(withTimeLimit(files), new Journal()),
    files,
  };
};
