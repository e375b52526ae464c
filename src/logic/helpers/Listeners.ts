import { onAbort, within } from './signals';

/** The subscribers to one kind of news from one object. */
export class Listeners<News = void> {
  private readonly listeners = new Set<(news: News) => void>();

  /** Listens until the signal aborts, or without one for good. */
  add(listener: (news: News) => void, signal?: AbortSignal): void {
    this.listeners.add(listener);
    if (signal) onAbort(signal, () => this.listeners.delete(listener));
  }

  /** Resolves to the next piece of news, or throws if the signal aborts first. */
  next(outer: AbortSignal): Promise<News> {
    return within(outer, (signal) => new Promise((resolve) => this.add(resolve, signal)));
  }

  tell(news: News): void {
    for (const listener of [...this.listeners]) if (this.listeners.has(listener)) listener(news);
  }
}
