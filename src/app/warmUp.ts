import type { Manifest } from '../games/Manifest';
import { within } from '../logic/helpers/signals';
import { JOURNEY } from '../logic/journey/levels';
import { readJourney } from '../platform/storage/readJourney';
import { fetchAhead, quietly } from './fetchAhead';
import { startingContent } from './loading';
import type { Services } from './Services';

/** Fetches what a tap on each card would wait for. The heavy files come last, and only if there has been no tap. */
export async function warmUp(services: Services, home: AbortSignal): Promise<void> {
  const { games } = services;
  if (!home.aborted) await Promise.all(games.map((game) => fetchAhead(services, game)));
  if (home.aborted) return;
  // Not within `home`: the tap that ends it may be for this very file.
  await within(new AbortController().signal, (signal) =>
    Promise.all(games.map((game) => quietly(() => fetchContent(services, game, signal)))),
  );
}

async function fetchContent(services: Services, game: Manifest, signal: AbortSignal): Promise<void> {
  const [{ load }, journey] = await Promise.all([
    game.code(),
    game.hasJourney && readJourney(services, game),
  ]);
  const code = await load({ services, game, progress: () => undefined, signal });
  const level = journey && journey.leads && journey.level;
  if (level)
    await startingContent(code, {
      mode: JOURNEY,
      seed: '',
      atOnce: true,
      parameters: { level: String(level) },
    });
}
