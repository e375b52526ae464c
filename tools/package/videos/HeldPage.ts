import type { Browser, CDPSession, Page } from 'playwright-core';
import type { Snapshot } from '../../../src/app/Snapshot';
import type { Files } from '../build';

/** Never contacted: every request is answered from the package or, like an SDK's, refused. */
const SITE = 'http://127.0.0.1/';
const TYPES: Record<string, string> = {
  html: 'text/html',
  css: 'text/css',
  js: 'text/javascript',
  svg: 'image/svg+xml',
};
const LOADING_MILLISECONDS = 120_000;

/**
 * Runs in the page, after Playwright's clock. That would call for a frame every 16 ms, out of step with a video's, and
 * knows nothing of CSS. Sparks and confetti fly the same way each time.
 */
const HOLD = `{
  const wanted = new Map();
  let [lastId, drawnAt, chance] = [0, performance.now(), 1];
  Math.random = () => (chance = (chance * 48271) % 2147483647) / 2147483647;
  window.requestAnimationFrame = (callback) => (wanted.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => wanted.delete(id);
  window.drawFrame = async () => {
    const now = performance.now();
    for (const animation of document.getAnimations()) animation.currentTime += now - drawnAt;
    drawnAt = now;
    for (const [id, callback] of [...wanted]) if (wanted.delete(id)) await callback(now);
  };
}`;

/** A window's size in CSS pixels, and how many of the video's pixels each of them is across. */
export interface Screen {
  width: number;
  height: number;
  scale: number;
}

/** A package in a page where no time passes, and no frame is drawn, unless it is asked for. */
export class HeldPage {
  private milliseconds = 0;

  private constructor(
    readonly page: Page,
    private readonly devtools: CDPSession,
  ) {}

  /** Resolves when the route's game is in play, with its time at 0. */
  static async open(browser: Browser, files: Files, screen: Screen, route: string): Promise<HeldPage> {
    const { width, height, scale } = screen;
    const page = await browser.newPage({ viewport: null, locale: 'en-GB', serviceWorkers: 'block' });
    const devtools = await page.context().newCDPSession(page);
    // A screenshot has the pixel ratio that its own session has set, and not Playwright's.
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor: scale,
      mobile: false,
    });
    await page.context().route('**', (request) => {
      const address = request.request().url();
      const file = address.startsWith(SITE) ? files[address.slice(SITE.length)] : undefined;
      const contentType = TYPES[address.replace(/.*\./, '')];
      return file ? request.fulfill({ body: Buffer.from(file), contentType }) : request.abort();
    });
    await page.clock.install({ time: '2027-01-04T11:00Z' });
    await page.clock.pauseAt('2027-01-04T12:00Z');
    await page.addInitScript(HOLD);
    await page.goto(`${SITE}index.html${route}`);
    const held = new HeldPage(page, devtools);
    await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
    for (const deadline = Date.now() + LOADING_MILLISECONDS; (await held.snapshot()).screen !== 'playing';) {
      if (Date.now() > deadline) throw new Error(`${route} did not open: ${await page.innerText('body')}`);
      await page.clock.runFor(0);
      await held.draw();
    }
    return held;
  }

  snapshot(): Promise<Snapshot> {
    return this.page.evaluate('window.pentarcade?.snapshot() ?? { screen: "loading" }');
  }

  async reach(milliseconds: number): Promise<void> {
    if (milliseconds <= this.milliseconds) return;
    await this.page.clock.runFor(milliseconds - this.milliseconds);
    this.milliseconds = milliseconds;
  }

  async draw(): Promise<void> {
    await this.page.evaluate('drawFrame()');
  }

  /** A JPEG, which takes a fraction of a PNG's time. */
  async photograph(): Promise<Uint8Array> {
    const { data } = await this.devtools.send('Page.captureScreenshot', {
      format: 'jpeg',
      quality: 95,
      optimizeForSpeed: true,
    });
    return Buffer.from(data, 'base64');
  }
}
