import type { Backend } from '../storage/Backend';
import { dataBackend, type DataModule } from './dataBackend';
import type { Activity } from './Host';
import { harmlessly, loadScript, LONGEST_ADVERT_MILLISECONDS, PortalHost } from './PortalHost';

interface GameSettings {
  muteAudio: boolean;
}

interface CrazyGamesSdk {
  init(): Promise<void>;
  environment: 'local' | 'crazygames' | 'disabled';
  game: {
    settings: GameSettings;
    addSettingsChangeListener(listener: (settings: GameSettings) => void): void;
    loadingStart(): void;
    loadingStop(): void;
    gameplayStart(): void;
    gameplayStop(): void;
    inviteLink(parameters: Record<string, string>): string;
    getInviteParam(name: string): string | null;
  };
  ad: {
    requestAd(
      type: 'midgame',
      callbacks: Record<'adStarted' | 'adFinished' | 'adError', (reason?: unknown) => void>,
    ): void;
  };
  user: { systemInfo: { locale?: string } };
  data: DataModule;
}

async function loadSdk(): Promise<CrazyGamesSdk> {
  await loadScript('https://sdk.crazygames.com/crazygames-sdk-v3.js');
  return (window as unknown as { CrazyGames: { SDK: CrazyGamesSdk } }).CrazyGames.SDK;
}

export class CrazyGamesHost extends PortalHost {
  /** Resolves to nothing where the browser's storage must do. */
  readonly storage: Promise<Backend | undefined>;
  /** CrazyGames wants input held from the request until its answer, however slow. */
  protected override readonly advertPatience = LONGEST_ADVERT_MILLISECONDS;

  constructor(loading = loadSdk()) {
    super();
    this.storage = this.connect(loading)
      .then(dataBackend)
      .catch(() => undefined);
  }

  /** CrazyGames notices a loss of focus by itself, and wants no call for it. */
  protected isGameplay(activity: Activity, wasGameplay: boolean): boolean {
    return activity === 'away' ? wasGameplay : activity === 'playing';
  }

  private async connect(loading: Promise<CrazyGamesSdk>): Promise<DataModule> {
    const sdk = await loading;
    await sdk.init();
    if (sdk.environment === 'disabled') throw new Error('The SDK does not serve this site');
    const { game } = sdk;
    const obey = ({ muteAudio }: GameSettings): void => this.change({ muted: muteAudio });
    harmlessly(() => game.loadingStart());
    harmlessly(() => this.change({ language: sdk.user.systemInfo.locale }));
    harmlessly(() => {
      obey(game.settings);
      game.addSettingsChangeListener(obey);
    });
    this.use({
      loadingFinished: () => game.loadingStop(),
      gameplayStart: () => game.gameplayStart(),
      gameplayStop: () => game.gameplayStop(),
      advert: (adStarted) =>
        new Promise((end) => sdk.ad.requestAd('midgame', { adStarted, adFinished: end, adError: end })),
      link: (route) => game.inviteLink(route ? { route } : {}),
      linkParameter: () => game.getInviteParam('route'),
    });
    return sdk.data;
  }
}
