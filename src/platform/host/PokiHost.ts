import type { Activity } from './Host';
import { harmlessly, loadScript, PortalHost } from './PortalHost';

interface PokiSdk {
  init(): Promise<void>;
  gameLoadingFinished(): void;
  gameplayStart(): void;
  gameplayStop(): void;
  commercialBreak(onStart: () => void): Promise<void>;
  getLanguage(): string;
  movePill(topPercent: number, topPixels: number): void;
  shareableURL(parameters: Record<string, string>): Promise<string>;
  getURLParam(name: string): string;
}

async function loadSdk(): Promise<PokiSdk> {
  await loadScript('https://game-cdn.poki.com/scripts/v2/poki-sdk.js');
  return (window as unknown as { PokiSDK: PokiSdk }).PokiSDK;
}

export class PokiHost extends PortalHost {
  private hadInput = false;

  constructor(page: EventTarget, loading = loadSdk()) {
    super();
    for (const type of ['pointerdown', 'keydown']) page.addEventListener(type, () => this.notePress(), true);
    // Behind an ad blocker, the game plays without the SDK.
    this.connect(loading).catch(() => undefined);
  }

  notePress(): void {
    this.hadInput ||= this.activity === 'playing';
    this.catchUp();
  }

  /** Poki counts gameplay only from the player's first input in play. A press on the menu is not that. */
  protected isGameplay(activity: Activity): boolean {
    return activity === 'playing' && this.hadInput;
  }

  private async connect(loading: Promise<PokiSdk>): Promise<void> {
    const sdk = await loading;
    // A rejection means that adverts are blocked. Poki still wants to hear of loading and gameplay.
    const hasAdverts = await sdk.init().then(
      () => true,
      () => false,
    );
    // Into the strip that portals.css leaves for it.
    harmlessly(() => sdk.movePill(0, 0));
    harmlessly(() => this.change({ language: sdk.getLanguage() }));
    this.use({
      loadingFinished: () => sdk.gameLoadingFinished(),
      gameplayStart: () => sdk.gameplayStart(),
      gameplayStop: () => sdk.gameplayStop(),
      advert: hasAdverts ? (onStart) => sdk.commercialBreak(onStart) : undefined,
      link: (route) => sdk.shareableURL(route ? { route } : {}),
      linkParameter: () => sdk.getURLParam('route'),
    });
  }
}
