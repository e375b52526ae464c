import type { Pause } from '../../logic/core/Pause';
import type { Host, HostNews } from './Host';

/** Keeps the host told of play, and holds play when the host asks. */
export class HostLink {
  private announced = false;
  private inPlay = false;

  constructor(
    readonly host: Host,
    private readonly pause: Pause,
    private readonly games: string[],
  ) {
    pause.onChange.add(() => this.report());
    host.onChange.add(() => {
      pause.set('host', host.state.paused === true);
      pause.set('advert', host.state.advert === 'showing');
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
