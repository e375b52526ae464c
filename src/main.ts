import { App } from './app/App';
import { connectPause, connectSettings } from './app/connect';
import { HostLink } from './app/HostLink';
import { Router } from './app/Router';
import type { Services } from './app/Services';
import { GAMES } from './games';
import { Pause } from './logic/Pause';
import { Calendar } from './platform/Calendar';
import { CrazyGamesHost } from './platform/host/CrazyGamesHost';
import type { Host } from './platform/host/Host';
import { PageHost } from './platform/host/PageHost';
import { PokiHost } from './platform/host/PokiHost';
import { containScrolling } from './platform/input/containScrolling';
import { ignoreStrayFiles } from './platform/input/ignoreStrayFiles';
import { Input } from './platform/input/Input';
import { onOwnError } from './platform/onOwnError';
import { Sound } from './platform/sound/Sound';
import { openBackend } from './platform/storage/Backend';
import { Journal } from './platform/storage/Journal';
import { Preferences } from './platform/storage/Preferences';
import { Records } from './platform/storage/Records';
import { SongFile } from './platform/storage/SongFile';
import { Store } from './platform/storage/Store';
import { withTimeLimit } from './platform/storage/withTimeLimit';
import { MenuScene } from './scenes/MenuScene';
import { Stage } from './scenes/Stage';
import { Locale } from './ui/Locale';
import { Dialogs } from './ui/Dialogs';
import { followKeyboard } from './ui/followKeyboard';
import { Hud } from './ui/Hud';
import { Loading } from './ui/Loading';
import { Menu } from './ui/Menu';
import { Notices } from './ui/Notices';
import { SetUpScreen } from './ui/SetUpScreen';
import { Steering } from './ui/Steering';
import './ui/styles/index.css';
import type { Ui } from './ui/Ui';

const { body } = document;
const byId = (id: string): HTMLElement => document.getElementById(id) ?? body;

const host: Host =
  BUILD.portal === 'poki'
    ? new PokiHost(window)
    : BUILD.portal === 'crazygames'
      ? new CrazyGamesHost()
      : new PageHost(window);
const backend = openBackend(host.storage);
// A host's storage must be the only one, so it gets no journal beside it.
const store = new Store(withTimeLimit(backend), host.storage ? undefined : new Journal());
const locale = new Locale();
const dialogs = new Dialogs(body, locale);
const notices = new Notices(body, dialogs);
const sound = new Sound();
const pause = new Pause();
const router = new Router();
const ui: Ui = {
  games: GAMES,
  address:
    !BUILD.portal && location.protocol.startsWith('http') ? location.href.replace(/#.*/s, '') : undefined,
  offersFullscreen: !BUILD.portal && document.fullscreenEnabled,
  singleGame: BUILD.game ? GAMES[0] : undefined,
  calendar: new Calendar(),
  preferences: new Preferences(store),
  records: new Records(store),
  songFile: new SongFile(backend),
  locale,
  sound,
  dialogs,
  notices,
};

const hud = new Hud(body, ui);
const steering = new Steering(dialogs, hud, () => notices.toast(locale.text.spellingAdvice));
const input = new Input(hud.element, steering, () => {
  sound.notifyGesture();
  pause.set('hidden', document.hidden);
});
const link = new HostLink(
  host,
  pause,
  input,
  GAMES.map(({ id }) => id),
);
const services: Services = {
  ...ui,
  games: GAMES,
  hud,
  input,
  pause,
  router,
  link,
  opensDealt: Boolean(BUILD.portal ?? BUILD.game),
  cannotFetch: !BUILD.inline && (origin === 'null' || location.protocol === 'file:'),
  stage: new Stage(byId('stage')),
  loading: new Loading(byId('loading'), locale),
  setUpScreen: new SetUpScreen(body, ui),
};
const menu = new Menu(body, ui, (game, request) => router.go({ game, ...request }));
const app = new App(services, new MenuScene(menu));

connectPause(services);
connectSettings(services);
followKeyboard();
containScrolling();
// On a portal, the game is what the page is for.
if (BUILD.portal) window.focus();
document.addEventListener('fullscreenchange', () => dialogs.refresh());
// The first fault can come before the player's language has loaded.
store.onFault.add((fault) => void locale.ready.then(() => notices.warn(locale.text.storage[fault])));
ignoreStrayFiles();
onOwnError((error) => void app.recover(error));

window.pentarcade = Object.freeze({ snapshot: () => app.snapshot() });
void app.start();
