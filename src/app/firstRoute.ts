import { formatRoute, levelRequest } from '../logic/catalogue/route';
import { readJourney } from '../platform/storage/readJourney';
import type { HomeServices } from './Services';

const NO_GAME = /^#?\/?(?=\?|$)/;
const ONLY_LANGUAGE = /^#?\/?(\?lang=[^&]*)?$/;

/** A single game opens straight into play, where its card would lead, and shows its home screen only after Quit. */
export async function firstRoute(services: HomeServices): Promise<string> {
  const { singleGame: game, router } = services;
  const { hash } = router;
  if (!game) return hash;
  const status = game.hasJourney && ONLY_LANGUAGE.test(hash) && (await readJourney(services, game));
  if (!status || !status.leads) return hash.replace(NO_GAME, `#/${game.id}`);
  return formatRoute({ game, ...levelRequest(status.level) }) + hash.replace(NO_GAME, '').replace('?', '&');
}
