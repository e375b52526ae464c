import type { Manifest } from '../games/Manifest';
import { within } from '../logic/helpers/signals';
import { JOURNEY } from '../logic/journey/levels';
import { readJourney } from '../platform/storage/readJourney';
import { fetchHost } from './fetchAhead';
import { startingContent } from './loading';
import type { Services } from './Services';

/** Once a visit is enough, since the browser keeps the files. */
const warm = new WeakSet<Manifest>();

/** Fetches what a tap on each card would wait for. One game at a time, so that a tap soon has the connection. */
export async function warmUp(services: Services, home: AbortSignal): Promise<void> {
  const { games, preferences } = services;
  const likeliest = games.filter(({ id }) => id === preferences.now.lastPlayed);
  for (const game of [...likeliest, ...games]) {
    if (home.aborted) return;
    if (warm.has(game)) continue;
    // Not within `home`: the tap that ends it may be for this very game.
    await within(new AbortController().signal, (signal) => warmGame(services, game, signal));
    warm.add(game);
  }
}

async function warmGame(services: Services, game: Manifest, signal: AbortSignal): Promise<void> {
  const [{ load }, journey] = await Promise.all([
    game.code(),
    game.hasJourney && readJourney(services, game),
    game.words[services.locale.language](),
    fetchHost(game),
  ]);
  const code = await load({ services, game, progress: () => undefined, signal });
  const level = journey && journey.leads && journey.level;
  if (level)
    await startingContent(code, {
      mode: JOURNEY,
      seed: '',
      atOnce: false,
      parameters: { level: String(level) },
    });
}
