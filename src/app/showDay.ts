import { loadOverScreen } from './loading';
import type { HomeServices } from './Services';

/** One day of the Daily Five, over the menu. Without a date it is today. */
export async function showDay(services: HomeServices, signal: AbortSignal, date?: string): Promise<void> {
  const { screens, router } = services;
  await loadOverScreen(services, signal, 'toMenu', () =>
    screens.showDay(date, (game, daily) => router.go({ game, daily }), signal),
  );
}
