import { onAbort } from './signals';

/** The subscribers to one kind of news from one object. */
export class Listeners<News = void> {
  private readonly listeners = new Set<(news: News) => void>();

  /** Listens until the signal aborts, or without one for good. */
  add(listener: (news: News) => void, signal?: AbortSignal): void {
    this.listeners.add(listener);
    if (signal) onAbort(signal, () => this.listeners.delete(listener));
  }

  tell(news: News): void {
    for (const listener of [...this.listeners]) if (this.listeners.has(listener)) listener(news);
  }
}
