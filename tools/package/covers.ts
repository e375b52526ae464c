import { chromium, type Browser } from 'playwright-core';
import { chromiumOptions } from '../chromium';
import type { Files } from './build';
import { coverPage, type Arch } from './coverPage';
import type { Portal } from './portals';

/** Never contacted: every request is answered from the build or, like an SDK's, refused. */
const SITE = 'http://127.0.0.1/';

/** Runs in the page. */
const READ_CARDS = `[...document.querySelectorAll('.card')].map((card) => ({
  title: card.ariaLabel,
  address: card.querySelector('img').src,
  tone: { face: card.style.getPropertyValue('--accent'), edge: card.style.getPropertyValue('--accent-edge') },
}))`;

/** From the build's own menu, because a game may have another title and another look on a portal. */
async function readArches(browser: Browser, files: Files, isSingle: boolean): Promise<Arch[]> {
  const fileAt = (address: string): Buffer | undefined => {
    const file = address.startsWith(SITE) ? files[address.slice(SITE.length)] : undefined;
    return file && Buffer.from(file);
  };
  const context = await browser.newContext({ locale: 'en-GB', reducedMotion: 'reduce' });
  await context.route('**', (route) => {
    const address = route.request().url();
    const body = fileAt(address);
    const type = { html: 'text/html', css: 'text/css', js: 'text/javascript', svg: 'image/svg+xml' }[
      address.replace(/.*\./, '')
    ];
    return body ? route.fulfill({ body, contentType: type }) : route.abort();
  });
  const page = await context.newPage();
  await page.goto(`${SITE}index.html`);
  // A single game opens straight into play.
  if (isSingle) {
    await page.waitForFunction('window.pentarcade?.snapshot().screen === "playing"');
    await page.evaluate('location.hash = "#/"');
  }
  await page.locator('.menu').waitFor();
  const cards = await page.evaluate<(Omit<Arch, 'card'> & { address: string })[]>(READ_CARDS);
  await context.close();
  return cards.map(({ address, ...arch }) => {
    const card = fileAt(address);
    if (!card) throw new Error(`The card of ${arch.title} is not in the package`);
    return { ...arch, card };
  });
}

/** Each portal's cover images, by file name, composed from the cards of a portal build. */
export async function makeCovers(files: Files, portals: readonly Portal[], game?: string): Promise<Files> {
  const browser = await chromium.launch(chromiumOptions());
  try {
    const arches = await readArches(browser, files, game !== undefined);
    const page = await browser.newPage();
    const covers: Files = {};
    for (const { id, covers: sizes } of portals) {
      for (const [width, height] of sizes) {
        await page.setViewportSize({ width, height });
        await page.setContent(coverPage(arches, width / height));
        await page.evaluate('document.fonts.ready');
        covers[`${id}-cover-${width}x${height}.png`] = await page.screenshot();
      }
    }
    return covers;
  } finally {
    await browser.close();
  }
}
