import type { Cloud } from '../../storage/Cloud';
import type { Account } from './Account';
import { RateLimit } from './RateLimit';

const KEY = 'pentarcade';
/** Yandex's 200 KB, taken as thousands, less the key. */
const BYTES = 199_900;
/** Yandex allows 100 readings and 100 writes in five minutes. Fewer than half leaves room for a second tab. */
const MOST_READINGS = 45;

/** Each write follows a reading, so one count holds both within their limits. */
export function yandexCloud(account: Account): Cloud {
  const readings = new RateLimit(MOST_READINGS, Date);
  return {
    bytes: BYTES,
    onPlayerChange: account.onPlayerChange,
    async open() {
      const player = await account.player();
      if (!readings.take()) throw new Error('Too many readings');
      return {
        owner: player.getUniqueID(),
        content: (await player.getData([KEY]))[KEY],
        async write(text) {
          if ((await account.player()) !== player) throw new Error('The player has changed');
          await player.setData({ [KEY]: text }, true);
        },
      };
    },
  };
}
