import type { SDK } from 'ysdk';
import type { Cloud } from '../../storage/Cloud';
import type { Activity } from '../Host';
import type { Leaderboards } from '../Leaderboards';
import { harmlessly, loadScript, PortalHost } from '../PortalHost';
import { Account } from './Account';
import { yandexCloud } from './cloud';
import { yandexLeaderboards } from './leaderboards';

/** Yandex advises Russian for these, where a game lacks them. */
const OFFERED_RUSSIAN = ['be', 'kk', 'uk', 'uz'];

async function loadSdk(): Promise<typeof YaGames> {
  // The site that serves the package supplies it, at its own root.
  await loadScript('/sdk.js');
  return YaGames;
}

/** After a guest signs in on Yandex's own page, it may ask which account's progress to go on with. */
function followAccount(sdk: SDK): Account {
  const account = new Account(sdk);
  // Yandex documents this use of `on`, which its typings lack.
  const events: { on(name: string, listener: () => void): unknown } = sdk;
  harmlessly(() => events.on(sdk.EVENTS.ACCOUNT_SELECTION_DIALOG_CLOSED, () => account.change()));
  return account;
}

export class YandexHost extends PortalHost {
  readonly cloud: Promise<Cloud | undefined>;
  readonly leaderboards: Promise<Leaderboards | undefined>;

  constructor(loading = loadSdk()) {
    super();
    // Without the SDK, the game plays on and saves in the browser.
    const started = this.connect(loading).then(
      (sdk) => ({ sdk, account: followAccount(sdk) }),
      () => undefined,
    );
    this.cloud = started.then((found) => found && yandexCloud(found.account));
    this.leaderboards = started.then((found) => found && yandexLeaderboards(found.sdk, found.account));
  }

  protected isGameplay(activity: Activity): boolean {
    return activity === 'playing';
  }

  private async connect(loading: Promise<typeof YaGames>): Promise<SDK> {
    const sdk = await (await loading).init();
    // Yandex's review requires this reading at every launch, even where the player has chosen a language.
    harmlessly(() => {
      const { lang } = sdk.environment.i18n;
      this.change({ language: OFFERED_RUSSIAN.includes(lang) ? 'ru' : lang });
    });
    harmlessly(() => this.followPauses(sdk));
    this.use({
      loadingFinished: () => sdk.features.LoadingAPI.ready(),
      gameplayStart: () => sdk.features.GameplayAPI.start(),
      gameplayStop: () => sdk.features.GameplayAPI.stop(),
      advert: (onOpen) =>
        new Promise<void>((resolve) => {
          const end = (): void => resolve();
          sdk.adv.showFullscreenAdv({ callbacks: { onOpen, onClose: end, onError: end, onOffline: end } });
        }),
      // The SDK has no call for this, but hands over the `payload` of the game's own page.
      link(payload) {
        const { app, i18n } = sdk.environment;
        // The typings have `tld`, but some of Yandex's pages no longer list it.
        const domain = (i18n as Partial<typeof i18n>).tld ?? 'com';
        return `https://yandex.${domain}/games/app/${app.id}${payload && `?payload=${payload}`}`;
      },
      linkParameter: () => sdk.environment.payload,
      copy: (text) => sdk.clipboard.writeText(text),
    });
    return sdk;
  }

  private followPauses(sdk: SDK): void {
    let wasGameplay = false;
    sdk.on('game_api_pause', () => {
      wasGameplay ||= this.toldGameplay;
      this.change({ paused: true });
    });
    // On a resume the SDK starts gameplay by itself, though ours may now wait on the pause screen. So ours has the last word.
    const resume = (): void => {
      this.change({ paused: false });
      if (wasGameplay && !this.toldGameplay) harmlessly(() => sdk.features.GameplayAPI.stop());
      wasGameplay = false;
    };
    sdk.on('game_api_resume', () => queueMicrotask(resume));
  }
}
