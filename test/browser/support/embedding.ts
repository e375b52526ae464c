import fs from 'node:fs';
import { crazyGamesSdk, pokiSdk, referee } from '../../platform/host/mockSdks.js';
import { Player } from './Player';

const SDKS = {
  poki: {
    address: 'https://game-cdn.poki.com/scripts/v2/poki-sdk.js',
    install: (language) => `window.PokiSDK = (${pokiSdk})(mock, '${language}')`,
  },
  crazygames: {
    address: 'https://sdk.crazygames.com/crazygames-sdk-v3.js',
    install: (language) => `window.CrazyGames = { SDK: (${crazyGamesSdk})(mock, '${language}') }`,
  },
};

/** Answers a portal's SDK with a mock, as `window.mock`. A `missing` script is refused, and a `silent` one never comes. */
export function mockSdk(context, portal, { manner = 'works', language = 'en', data = {} } = {}) {
  const { address, install } = SDKS[portal];
  return context.route(address, (route) => {
    if (manner === 'silent') return;
    if (manner === 'missing') return route.abort();
    // The test runner's compiler wraps functions in `__name`.
    const body = `const __name = (each) => each; window.mock = (${referee})('${manner}'); mock.data = ${JSON.stringify(data)}; ${install(language)}`;
    return route.fulfill({ contentType: 'text/javascript', body });
  });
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
    this.expected = [hostAddress, SDKS[portal]?.address].filter(Boolean);
  }

  async enter(address) {
    await this.tab.goto(address, { waitUntil: 'domcontentloaded' });
    this.page = await (await this.tab.waitForSelector('iframe')).contentFrame();
    await this.page.waitForURL(/^http/, { waitUntil: 'domcontentloaded' });
    Object.assign(this.page, { keyboard: this.tab.keyboard });
    return this;
  }

  get unexpectedFaults() {
    return this.faults.filter(
      (fault) =>
        !this.expected.some((address) => /^(outside|failed) (.*)/.exec(fault)?.[2].startsWith(address)),
    );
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
