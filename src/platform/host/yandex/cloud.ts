import type { Cloud } from '../../storage/Cloud';
import type { Account } from './Account';

const KEY = 'pentarcade';
/** Yandex's 200 KB, taken as thousands, less the key. */
const BYTES = 199_900;
/** Yandex allows 100 readings and 100 writes in this time. Fewer than half leaves room for a second tab. */
const [MOST_READINGS, MILLISECONDS] = [45, 300_000];

/** Each write follows a reading, so one count holds both within their limits. */
export function yandexCloud(account: Account): Cloud {
  let readings: number[] = [];
  return {
    bytes: BYTES,
    onPlayerChange: account.onPlayerChange,
    async open() {
      const player = await account.player();
      readings = readings.filter((time) => Date.now() - time < MILLISECONDS);
      if (readings.length >= MOST_READINGS) throw new Error('Too many readings');
      readings.push(Date.now());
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
