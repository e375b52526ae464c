import type { Pause } from '../logic/Pause';
import type { Host, HostNews } from '../platform/host/Host';
import type { Input } from '../platform/input/Input';

/** Keeps the host told of play, and holds play when the host asks. */
export class HostLink {
  private announced = false;
  private inPlay = false;

  constructor(
    readonly host: Host,
    private readonly pause: Pause,
    input: Input,
    private readonly games: string[],
  ) {
    pause.onChange.add(() => this.report());
    host.onWish.add((changed) => {
      const { paused = false, advert } = host.wishes;
      pause.set('host', paused);
      if (!('advert' in changed)) return;
      input.held = advert !== undefined;
      // Not the whole body, where an SDK may put its advert.
      for (const screen of document.querySelectorAll('main')) screen.inert = input.held;
      // An advert's own frame takes the keyboard.
      if (!advert) window.focus();
      pause.set('advert', advert === 'showing');
    });
  }

  /** The first screen is up. Later calls do nothing. */
  ready(): void {
    if (!this.announced) this.host.tell({ type: 'ready', games: this.games });
    this.announced = true;
  }

  tell(news: Exclude<HostNews, { type: 'ready' }>): void {
    this.ready();
    this.host.tell(news);
    this.inPlay = news.type === 'start';
    this.report();
  }

  /** The board has gone, whether or not its game was over. */
  leave(): void {
    this.inPlay = false;
    this.report();
  }

  private report(): void {
    const { host, pause, inPlay } = this;
    if (inPlay && pause.hasAny('hidden')) host.setActivity?.('away');
    else host.setActivity?.(inPlay && !pause.active ? 'playing' : 'stopped');
  }
}
