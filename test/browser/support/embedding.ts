import { buildSync } from 'esbuild';
import fs from 'node:fs';
import { Player } from './Player';

export const SANDBOX = 'sandbox="allow-scripts"';

const SDKS = {
  poki: 'https://game-cdn.poki.com/scripts/v2/poki-sdk.js',
  crazygames: 'https://sdk.crazygames.com/crazygames-sdk-v3.js',
  // At the root of whichever site serves the game.
  yandex: '/sdk.js',
};
const isSdk = (portal, address) => portal in SDKS && String(address).endsWith(SDKS[portal]);

/** Answers a portal's SDK with a mock, as `window.mock`. A `missing` script is refused, and a `silent` one never comes. */
export function mockSdk(context, portal, options = {}) {
  const contents = `import { install } from './index.js'; install('${portal}', ${JSON.stringify({ data: {}, ...options })})`;
  return context.route(
    (address) => isSdk(portal, address),
    (route) => {
      if (options.manner === 'silent') return;
      if (options.manner === 'missing') return route.abort();
      const stdin = { contents, resolveDir: 'test/platform/host/mocks' };
      const [{ text: body }] = buildSync({ stdin, bundle: true, write: false }).outputFiles;
      return route.fulfill({ contentType: 'text/javascript', body });
    },
  );
}

/** The example host page, long and wide enough to scroll, round the game at this address. */
export function hostPage(address, attributes = undefined) {
  const page = fs.readFileSync('examples/host.html', 'utf8').replace('../dist/', address);
  const roomy = `${page}<div style="width: 300vw; height: 300vh"></div>`;
  return attributes === undefined ? roomy : roomy.replace(/allow="[^"]*"/, attributes);
}

/** A player whose game is in a frame. `page` is the frame, with the tab's keyboard and mouse; `tab` is the host. */
export class FramedPlayer extends Player {
  constructor(tab, address, hostAddress, portal) {
    super(tab, address);
    this.tab = tab;
    this.isExpected = (asked) => asked.startsWith(hostAddress) || isSdk(portal, asked);
  }

  async enter(address) {
    await this.tab.goto(address, { waitUntil: 'domcontentloaded' });
    this.page = await (await this.tab.waitForSelector('iframe')).contentFrame();
    await this.page.waitForURL(/^http/, { waitUntil: 'domcontentloaded' });
    Object.assign(this.page, { keyboard: this.tab.keyboard });
    return this;
  }

  get unexpectedFaults() {
    return this.faults.filter((fault) => !this.isExpected(/^(outside|failed) (\S*)/.exec(fault)?.[2] ?? ''));
  }

  async tap({ x, y }, kind = 'board') {
    const box = await this.tab.locator('iframe').boundingBox();
    const place = { x: box.x + x, y: box.y + y };
    await this.deliberately({ kind, place }, () => this.tab.mouse.click(place.x, place.y));
  }

  async heard() {
    return (await this.tab.locator('#log li').allTextContents()).map((line) => JSON.parse(line));
  }

  holds(condition) {
    return this.until(Object.assign(() => this.page.evaluate(condition), { toString: () => condition }));
  }
}
