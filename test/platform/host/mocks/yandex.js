import { yandexLeaderboards } from './yandexLeaderboards.js';
import { yandexPlayer } from './yandexPlayer.js';

/** `YaGames`. `mock.pause()` and `mock.resume()` are the platform's, as for a switch of tabs or its own advert. */
export function yandexSdk(mock, language = 'en') {
  const listeners = { game_api_pause: [], game_api_resume: [], accountChosen: [] };
  // The platform stops and starts gameplay by itself, after the game's listeners. One call of the game's may repeat that.
  let [paused, wasPlaying, mayRepeat] = [false, false, false];
  const tell = (event, playing) => {
    for (const listener of listeners[event]) listener();
    mayRepeat = true;
    mock.playing = playing ?? mock.playing;
  };
  mock.pause = () => {
    if (paused) return;
    [paused, wasPlaying] = [true, mock.playing];
    tell('game_api_pause', false);
  };
  mock.resume = () => {
    if (!paused) return;
    paused = false;
    tell('game_api_resume', wasPlaying || undefined);
  };
  mock.chooseAccount = () => {
    mock.signedIn = true;
    for (const listener of listeners.accountChosen) listener();
  };
  const setPlaying = (playing) => {
    if (playing && paused) mock.faults.push('start during a pause');
    if (mayRepeat) mock.playing = !playing;
    mayRepeat = false;
    mock.setPlaying(playing);
  };
  let languageRead = false;
  const sdk = {
    EVENTS: { ACCOUNT_SELECTION_DIALOG_CLOSED: 'accountChosen' },
    environment: {
      app: { id: '123' },
      i18n: {
        tld: 'ru',
        get lang() {
          languageRead = true;
          return language.split('-')[0];
        },
      },
      get payload() {
        return mock.parameter('payload');
      },
    },
    on: (event, listener) => listeners[event].push(listener),
    features: {
      LoadingAPI: {
        ready() {
          if (!languageRead) mock.faults.push('the language was not read at launch');
          mock.finishLoading();
        },
      },
      GameplayAPI: { start: () => setPlaying(true), stop: () => setPlaying(false) },
    },
    adv: {
      showFullscreenAdv({ callbacks: { onOpen, onClose, onError, onOffline } }) {
        mock.request(
          () => (mock.pause(), onOpen()),
          () => (mock.resume(), onClose(true)),
          () => (mock.resume(), mock.offline ? onOffline() : onError(new Error('no advert'))),
        );
      },
    },
    clipboard: {
      writeText(text) {
        mock.use('writeText');
        mock.copied = text;
      },
    },
    getPlayer: yandexPlayer(mock),
    ...yandexLeaderboards(mock),
  };
  return { init: () => mock.init().then(() => sdk) };
}
