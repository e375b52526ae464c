import {
  connectAdverts,
  connectDialogs,
  connectFocus,
  connectPause,
  connectSettings,
  connectTabs,
} from './app/connect';
import { CurrentScreen } from './app/CurrentScreen';
import { fetchLinkedGame } from './app/fetchAhead';
import { GameFlow } from './app/GameFlow';
import type { HomeServices } from './app/Services';
import edition from './games/collection';
import { Pause } from './logic/core/Pause';
import { HostLink } from './platform/host/HostLink';
import { cancelContextMenu } from './platform/input/cancelContextMenu';
import { containScrolling } from './platform/input/containScrolling';
import { ignoreStrayFiles } from './platform/input/ignoreStrayFiles';
import { Input } from './platform/input/Input';
import { Presses } from './platform/input/Presses';
import { loadFonts } from './platform/language/fonts';
import { Locale } from './platform/language/Locale';
import { cannotFetch } from './platform/page/cannotFetch';
import { onOwnError } from './platform/page/onOwnError';
import { Router } from './platform/page/Router';
import { Sound } from './platform/sound/Sound';
import { Preferences } from './platform/storage/Preferences';
import { Records } from './platform/storage/Records';
import { SongFile } from './platform/storage/SongFile';
import { Calendar } from './platform/time/Calendar';
import { Clock } from './platform/time/Clock';
import { addElement } from './ui/core/addElement';
import { Dialogs } from './ui/core/Dialogs';
import { Notices } from './ui/core/Notices';
import type { Ui } from './ui/core/Ui';
import { FocusNavigator } from './ui/focus/FocusNavigator';
import { followKeyboard } from './ui/focus/followKeyboard';
import { Hud } from './ui/hud/Hud';
import { Loading } from './ui/screens/Loading';
import { Screens } from './ui/screens/Screens';
import { whenStyled } from './ui/screens/whenStyled';
import './ui/styles/index.css';
// Last, so that a host's own styles come after the shared ones.
import { setUpHost } from './hosts/page';

// A package's build resolves the collection to its one game, if it has only one, and `hosts/page` to its portal.
const games = [edition].flat();
const singleGame = BUILD.single ? games[0] : undefined;
fetchLinkedGame(games, location.hash, singleGame);

const { body } = document;
const byId = (id: string): HTMLElement => document.getElementById(id) ?? body;

const hasAddress = !BUILD.portal && location.protocol.startsWith('http');
const address = hasAddress ? location.href.replace(/#.*/s, '') : undefined;
const { host, store, files, loadLeaderboards, loadSaves } = setUpHost(games, address);
const locale = new Locale(games, loadFonts);
const dialogs = new Dialogs();
const notices = new Notices(addElement(body, 'div', 'notices'));
const sound = new Sound();
const pause = new Pause(window !== top);
const clock = new Clock();
const presses = new Presses(clock);
const router = new Router(window);
const ui: Ui = {
  games,
  offersFullscreen: !BUILD.portal && document.fullscreenEnabled,
  offersOwnSong: BUILD.portal !== 'yandex',
  singleGame,
  host,
  loadLeaderboards,
  router,
  calendar: new Calendar(),
  preferences: new Preferences(store),
  records: new Records(store, games),
  songFile: new SongFile(files),
  locale,
  sound,
  dialogs,
  notices,
};

const root = addElement(body);
const hud = new Hud(root, ui);
const focus = new FocusNavigator(dialogs, hud, () => notices.toast(locale.text.spellingAdvice));
const services: HomeServices = {
  ...ui,
  games,
  hud,
  pause,
  files,
  screens: new Screens(
    root,
    ui,
    BUILD.single ? undefined : () => import(/* webpackChunkName: "daily" */ './ui/daily/showDay'),
  ),
  current: new CurrentScreen(),
  loading: new Loading(byId('loading'), locale),
  input: new Input(hud.element, focus, presses, () => {
    sound.notifyGesture();
    pause.set('hidden', document.hidden);
    pause.notePlayer();
    host.notePress?.();
  }),
  presses,
  clock,
  router,
  hostLink: new HostLink(
    host,
    pause,
    games.map(({ id }) => id),
  ),
  get browserLanguages() {
    return navigator.languages;
  },
  opensDealt: BUILD.portal !== undefined || BUILD.single,
  cannotFetch: !BUILD.inline && cannotFetch(),
};
const flow = new GameFlow(services, async () => {
  const { startEngine } = await import(/* webpackChunkName: "start" */ './startEngine');
  return startEngine(services, byId('stage'));
});

connectPause(services);
connectDialogs(services);
connectFocus(services, byId('stage'));
connectTabs(services);
connectAdverts(services, root);
connectSettings(services);
followKeyboard();
containScrolling();
// Yandex refuses a game that shows one anywhere.
cancelContextMenu(BUILD.portal === 'yandex' ? undefined : 'input, textarea, a');
if (BUILD.portal) document.documentElement.dataset.portal = BUILD.portal;
// On a portal, the game is what the page is for.
if (BUILD.portal) window.focus();
// The first fault can come before the player's language has loaded.
store.onFault.add((fault) => void locale.ready.then(() => notices.warn(locale.text.storage[fault])));
ignoreStrayFiles();
onOwnError((error) => void flow.recover(error));

window.pentarcade = Object.freeze({ snapshot: () => services.current.snapshot() });
whenStyled(() => void flow.start(loadSaves?.(services)));
