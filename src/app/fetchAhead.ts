// Downloads that begin before anything waits for them. A failure is met again, with a retry, when something does.
import type { Manifest } from '../games/Manifest';
import { parseRoute } from '../logic/catalogue/route';
import { Problem } from '../logic/core/Problem';
import { download, downloadProblem } from '../platform/files/download';
import type { HomeServices } from './Services';

/** Any other error is still a fault of ours. */
export async function quietly(task: () => unknown): Promise<void> {
  try {
    await task();
  } catch (error) {
    if (!(error instanceof Problem || downloadProblem(error))) throw error;
  }
}

/** A game's code, words and host at once, since each round trip that waits for another costs a phone 150 ms. */
export function fetchAhead({ locale }: HomeServices, game: Manifest): Promise<void> {
  const { host } = game;
  return quietly(() =>
    Promise.all([game.code(), game.words[locale.language](), host && download(host, (file) => file.blob())]),
  );
}

/** So that the connection is not idle while the page is built and storage opens. */
export function fetchLinkedGame(games: Manifest[], hash: string, singleGame: Manifest | undefined): void {
  void quietly(() => (singleGame ?? parseRoute(hash, games).game)?.code());
}
