import type { Cloud } from '../../storage/Cloud';
import type { Account } from './Account';

const KEY = 'pentarcade';

export const yandexCloud = (account: Account): Cloud => ({
  onPlayerChange: account.onPlayerChange,
  read: async () => (await (await account.player()).getData([KEY]))[KEY],
  write: async (text) => (await account.player()).setData({ [KEY]: text }, true),
});
