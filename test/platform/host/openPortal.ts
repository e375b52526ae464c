import { CrazyGamesHost } from '../../../src/platform/host/CrazyGamesHost';
import { PokiHost } from '../../../src/platform/host/PokiHost';
import { YandexHost } from '../../../src/platform/host/yandex/YandexHost';
import { crazyGamesSdk } from './mocks/crazyGames.js';
import { pokiSdk } from './mocks/poki.js';
import { referee } from './mocks/referee.js';
import { yandexSdk } from './mocks/yandex.js';

export const READY = { type: 'ready', games: [] };
export const settle = () => new Promise(setImmediate);
export const settled = (promise) => Promise.race([promise.then(() => true), settle().then(() => false)]);

const script = (sdk, manner) =>
  manner === 'missing' ? Promise.reject(new Error('blocked')) : Promise.resolve(sdk);

/** Each adapter with its mock SDK, which speaks French. `changes` replace members of the SDK. */
export const PORTALS = {
  Poki(manner = 'works', changes = {}) {
    const [mock, page] = [referee(manner), new EventTarget()];
    return { mock, page, host: new PokiHost(page, script({ ...pokiSdk(mock, 'fr'), ...changes }, manner)) };
  },
  CrazyGames(manner = 'works', changes = {}) {
    const mock = referee(manner);
    return { mock, host: new CrazyGamesHost(script({ ...crazyGamesSdk(mock, 'fr'), ...changes }, manner)) };
  },
  Yandex(manner = 'works', { language = 'fr' } = {}) {
    const mock = referee(manner);
    return { mock, host: new YandexHost(script(yandexSdk(mock, language), manner)) };
  },
};

export async function ready(portal) {
  await settle();
  portal.host.tell(READY);
  return portal;
}
