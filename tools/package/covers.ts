import { chromium, type Browser } from 'playwright-core';
import sharp from 'sharp';
import games from '../../src/games/collection';
import { palette } from '../../src/palette';
import type { Snapshot } from '../../src/app/Snapshot';
import { chromiumOptions } from '../chromium';
import type { Files } from './build';
import { coverPage, type Shot } from './coverPage';
import type { Portal } from './portals';

/** Never contacted: every request is answered from the build or, like an SDK's, refused. */
const SITE = 'http://127.0.0.1/';

const arrows = (count: number): string[] =>
  Array.from(
    { length: count },
    (_, index) => `Arrow${['Left', 'Down', 'Right', 'Down', 'Left', 'Up'][index % 6] ?? ''}`,
  );

/** A deal that shows each game well, and the keys that bring it to life. Any other game gets its first board. */
const POSES: Partial<Record<string, { query: string; keys?: string[] }>> = {
  anagram: { query: 'mode=relaxed&letters=RSTIBEBAL', keys: ['R', 'A', 'B', 'B', 'I', 'T'] },
  spot: { query: 'mode=relaxed&seed=cover&picture=coral-reef' },
  trigame: { query: 'mode=endless&seed=cover', keys: arrows(26) },
  taquin: { query: 'mode=3x3&seed=cover' },
};

async function photograph(browser: Browser, files: Files, game: string, whole: boolean): Promise<Shot> {
  const { query = 'seed=cover', keys = [] } = POSES[game] ?? {};
  const context = await browser.newContext({
    viewport: { width: 620, height: 900 },
    deviceScaleFactor: 2,
    reducedMotion: 'reduce',
  });
  await context.route('**', (route) => {
    const address = route.request().url();
    const body = address.startsWith(SITE) && files[address.slice(SITE.length)];
    const type = { html: 'text/html', css: 'text/css', js: 'text/javascript', svg: 'image/svg+xml' }[
      address.replace(/.*\./, '')
    ];
    return body ? route.fulfill({ body: Buffer.from(body), contentType: type }) : route.abort();
  });
  const page = await context.newPage();
  await page.goto(`${SITE}index.html#/${game}?${query}`);
  await page.waitForFunction('window.pentarcade?.snapshot().screen === "playing"');
  for (const key of keys) await page.keyboard.press(key);
  await page.addStyleTag({ content: '.hud, .notices { opacity: 0 } body { background: var(--panel) }' });
  await page.waitForTimeout(400);
  const { areas = [] } = await page.evaluate<Snapshot>('window.pentarcade.snapshot()');
  const [first, last] = [areas[0], areas.at(whole ? -1 : 0)];
  if (!first || !last) throw new Error(`${game} shows no board`);
  const clip = { ...first, width: last.x + last.width - first.x, height: last.y + last.height - first.y };
  // Some boards keep room free for effects.
  const { data, info } = await sharp(await page.screenshot({ clip }))
    .trim({ background: palette.panel })
    .toBuffer({ resolveWithObject: true });
  const title = await page.title();
  await context.close();
  return { title, image: data, shape: info.width / info.height };
}

/** Each portal's cover images, by file name, composed from screenshots of a portal build in play. */
export async function makeCovers(files: Files, portals: readonly Portal[], game?: string): Promise<Files> {
  const browser = await chromium.launch(chromiumOptions());
  try {
    const shots: Shot[] = [];
    for (const id of game ? [game] : games.map(({ id }) => id))
      shots.push(await photograph(browser, files, id, id === game));
    const page = await browser.newPage();
    const covers: Files = {};
    for (const { id, covers: sizes } of portals) {
      for (const [width, height] of sizes) {
        await page.setViewportSize({ width, height });
        await page.setContent(coverPage(shots, width / height, game && shots[0]?.title));
        await page.evaluate('document.fonts.ready');
        covers[`${id}-cover-${width}x${height}.png`] = await page.screenshot();
      }
    }
    return covers;
  } finally {
    await browser.close();
  }
}
