import { connectCloud } from '../app/connectCloud';
import { YandexHost } from '../platform/host/yandex/YandexHost';
import { inBrowser } from '../platform/storage/Backend';
import { Journal } from '../platform/storage/Journal';
import { waitForSaves } from '../platform/storage/portals/waitForSaves';
import { Store } from '../platform/storage/Store';
import { withTimeLimit } from '../platform/storage/withTimeLimit';
import type { HostSetup } from './HostSetup';

export const setUpHost: HostSetup = () => {
  const host = new YandexHost();
  const files = inBrowser();
  return {
    host,
    store: new Store(withTimeLimit(files), new Journal()),
    files,
    loadLeaderboards: () => import(/* webpackMode: "eager" */ '../ui/leaderboards/OwnOrEveryone'),
    loadSaves: (services) => waitForSaves(connectCloud(services, host.cloud)),
  };
};
