import { Listeners } from '../../logic/helpers/Listeners';
import { atMost } from '../time/atMost';
import type { Activity, Host, HostNews, HostState } from './Host';
import { packRoute, unpackRoute } from './travellingRoute';

/** An SDK that has not ended its advert by now has failed, and play goes on. */
export const LONGEST_ADVERT_MILLISECONDS = 120_000;
const LINK_MILLISECONDS = 4000;

/** The calls that every portal's SDK has, each under its own names. */
export interface Sdk {
  loadingFinished(): void;
  gameplayStart(): void;
  gameplayStop(): void;
  /** Settles when the break is over, whether or not an advert was shown. */
  advert: ((onStart: () => void) => Promise<unknown>) | undefined;
  /** The game's page on the portal, with a parameter unless it is empty. */
  link(parameter: string): string | Promise<string>;
  /** That parameter, if the player came by such a link. */
  linkParameter(): string | null | undefined;
  copy?: HostState['copy'];
}

export function loadScript(src: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });
}

/**
 * What the portals share. The game never waits for an SDK: this keeps the game's state, and brings the SDK in line
 * with it whenever the SDK can be called. So starts and stops alternate, and none falls inside an advert.
 */
export abstract class PortalHost implements Host {
  readonly state: HostState = {};
  readonly onChange = new Listeners<HostState>();
  /** How long a break waits for its advert to begin. */
  protected readonly advertPatience: number = 5000;
  private sdk: Sdk | undefined;
  private loaded = false;
  protected activity: Activity = 'stopped';
  private readonly told = { loaded: false, playing: false };
  private advertUnanswered = false;

  /** Whether the portal counts this as gameplay. */
  protected abstract isGameplay(activity: Activity, wasGameplay: boolean): boolean;

  tell({ type }: HostNews): void {
    this.loaded ||= type === 'ready';
    this.catchUp();
  }

  setActivity(activity: Activity): void {
    this.activity = activity;
    this.catchUp();
  }

  takeBreak(): Promise<void> {
    const { told } = this;
    const request = this.sdk?.advert;
    // An SDK that has left one request unanswered would only make the player wait again.
    if (!request || !told.loaded || told.playing || this.advertUnanswered) return Promise.resolve();
    return new Promise((resolve) => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      let over = false;
      const enter = (advert?: HostState['advert']): void => {
        if (over) return;
        clearTimeout(timer);
        const patience = advert === 'requested' ? this.advertPatience : LONGEST_ADVERT_MILLISECONDS;
        if (advert) timer = setTimeout(giveUp, patience);
        else resolve();
        if (advert !== this.state.advert) this.change({ advert });
        this.catchUp();
      };
      const giveUp = (): void => {
        // A portal that pauses the game for its advert will not resume it either.
        if (this.state.advert === 'showing' && this.state.paused) this.change({ paused: false });
        enter();
      };
      const end = (): void => {
        this.advertUnanswered = false;
        enter();
        over = true;
      };
      this.advertUnanswered = true;
      enter('requested');
      // An advert that begins after the wait for it has ended still holds the game.
      new Promise((settle) => settle(request(() => enter('showing')))).then(end, end);
    });
  }

  protected get toldGameplay(): boolean {
    return this.told.playing;
  }

  /** For an SDK that has finished starting. */
  protected use(sdk: Sdk): void {
    this.sdk = sdk;
    const link = (hash: string): Promise<string> => new Promise((made) => made(sdk.link(packRoute(hash))));
    this.change({ linkTo: (hash) => atMost(LINK_MILLISECONDS, link(hash)), copy: sdk.copy });
    harmlessly(() => {
      const packed = sdk.linkParameter();
      if (packed) this.change({ route: unpackRoute(packed) });
    });
    this.catchUp();
  }

  protected change(changed: HostState): void {
    Object.assign(this.state, changed);
    this.onChange.tell(changed);
  }

  protected catchUp(): void {
    const { sdk, told } = this;
    if (!sdk || !this.loaded || this.state.advert) return;
    if (!told.loaded) harmlessly(() => sdk.loadingFinished());
    told.loaded = true;
    if (this.isGameplay(this.activity, told.playing) === told.playing) return;
    told.playing = !told.playing;
    harmlessly(() => (told.playing ? sdk.gameplayStart() : sdk.gameplayStop()));
  }
}

/** Makes the call at once. An SDK's fault, whether it throws or rejects, must not end the game. */
export function harmlessly(call: () => unknown): void {
  new Promise((resolve) => resolve(call())).catch(() => undefined);
}
