/** The subscribers to one kind of news from one object. */
export class Listeners<News = void> {
  private readonly listeners = new Set<(news: News) => void>();

  /** Returns the way to unsubscribe. */
  add(listener: (news: News) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  tell(news: News): void {
    for (const listener of [...this.listeners]) listener(news);
  }
}
