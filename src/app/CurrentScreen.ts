import type { Snapshot } from './Snapshot';

/** What is on the screen now, as `window.pentarcade` tells it. Each step of the flow replaces it. */
export class CurrentScreen {
  snapshot: () => Snapshot = () => ({ screen: 'loading' });

  show(screen: { snapshot(): Snapshot }): void {
    this.snapshot = () => screen.snapshot();
  }

  showLoading(game?: { id: string }): void {
    this.snapshot = () => ({ screen: 'loading', ...(game && { game: game.id }) });
  }
}
