import playwright from 'playwright-core';
import { harness } from '../bench/speed/harness';
import { chromiumOptions } from '../chromium';
import { WINDOW, type Driver } from './Driver';

export async function chromium(address: string): Promise<Driver> {
  const browser = await playwright.chromium.launch(chromiumOptions());
  const page = await browser.newPage({ viewport: WINDOW });
  const player = new harness.Player(page, address, false);
  return {
    version: browser.version(),
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    press: async (keys) => {
      for (const key of keys) await player.key(key);
    },
    click: (point) => player.tap(point),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
