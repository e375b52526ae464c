import { crazyGamesSdk } from './crazyGames.js';
import { pokiSdk } from './poki.js';
import { referee } from './referee.js';
import { yandexSdk } from './yandex.js';

const GLOBALS = {
  poki: (mock, language) => ({ PokiSDK: pokiSdk(mock, language) }),
  crazygames: (mock, language) => ({ CrazyGames: { SDK: crazyGamesSdk(mock, language) } }),
  yandex: (mock, language) => ({ YaGames: yandexSdk(mock, language) }),
};

/** In a page, as the portal's script would. Its other options become fields of `window.mock`. */
export function install(portal, { manner = 'works', language = 'en', ...fields }) {
  const mock = Object.assign(referee(manner), fields);
  Object.assign(globalThis, { mock }, GLOBALS[portal](mock, language));
}
