import type { Activity } from './Host';
import { harmlessly, loadScript, PortalHost } from './PortalHost';

interface PokiSdk {
  init(): Promise<void>;
  gameLoadingFinished(): void;
  gameplayStart(): void;
  gameplayStop(): void;
  commercialBreak(onStart: () => void): Promise<void>;
  getLanguage(): string;
}

/** A browser announces a gamepad at its first press. */
const FIRST_INPUTS = ['pointerdown', 'keydown', 'gamepadconnected'];

async function loadSdk(): Promise<PokiSdk> {
  await loadScript('https://game-cdn.poki.com/scripts/v2/poki-sdk.js');
  return (window as unknown as { PokiSDK: PokiSdk }).PokiSDK;
}

export class PokiHost extends PortalHost {
  private hadInput = false;

  constructor(page: EventTarget, loading = loadSdk()) {
    super();
    const onInput = (): void => {
      this.hadInput = true;
      this.catchUp();
    };
    for (const type of FIRST_INPUTS) page.addEventListener(type, onInput, { capture: true, once: true });
    // Behind an ad blocker, the game plays without the SDK.
    this.connect(loading).catch(() => undefined);
  }

  /** Poki counts gameplay only from the player's first input. */
  protected isGameplay(activity: Activity): boolean {
    return activity === 'playing' && this.hadInput;
  }

  private async connect(loading: Promise<PokiSdk>): Promise<void> {
    const sdk = await loading;
    await sdk.init();
    harmlessly(() => this.change({ language: sdk.getLanguage() }));
    this.use({
      loadingFinished: () => sdk.gameLoadingFinished(),
      gameplayStart: () => sdk.gameplayStart(),
      gameplayStop: () => sdk.gameplayStop(),
      advert: (onStart) => sdk.commercialBreak(onStart),
    });
  }
}
