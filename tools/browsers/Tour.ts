import fs from 'node:fs/promises';
import sharp from 'sharp';
import type { Area } from '../../src/logic/geometry/Area';
import { at } from '../../src/logic/helpers/at';
import { harness, type GameId, type Snapshot } from '../bench/speed/harness';
import { eventually, type Driver } from './Driver';

/** Not ASCII, so that each engine's handling of text has a part in the deal. */
const SEED = encodeURIComponent('Скопје é😀');
/** Where the board's only change is the player's, a mode without a countdown keeps the clock out of the state. */
const MODES: Record<GameId, string> = {
  taquin: '4x4',
  trigame: 'endless',
  maze: 'arcade',
  spot: 'relaxed',
  anagram: 'relaxed',
};

const NOTE_FAULTS = `(() => {
  window.faults = [];
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
    addEventListener(type, (event) => faults.push(String(event.message ?? event.reason ?? event.violatedDirective)));
})()`;

const savedState = (game: GameId): string => `new Promise((resolve) => {
  indexedDB.open('pentarcade').onsuccess = ({ target: { result: database } }) => {
    database.transaction('records').objectStore('records').get('save/${game}').onsuccess = ({ target }) => {
      database.close();
      resolve(JSON.stringify(target.result?.data.state) ?? '');
    };
  };
})`;

/** What must come out the same in every browser. */
export interface Findings {
  deal: string;
  played: string;
  /** The results that it works out from the pinned challenge links. */
  links: string;
  /** Spot's picture as it is on the screen, in a few pixels. */
  picture?: Buffer;
}

/** A little of each game in one browser, with real keys and clicks. */
export class Tour {
  constructor(
    private readonly driver: Driver,
    /** What the names of the screenshots start with. */
    private readonly prefix: string,
  ) {}

  async begin(address: string): Promise<void> {
    await this.driver.open(`${address}#/?lang=en`);
    await this.sees('the menu', ({ screen }) => screen === 'menu');
    await this.driver.evaluate(NOTE_FAULTS);
    await this.driver.evaluate('Promise.all([...document.images].map((image) => image.decode()))');
    await this.photograph('menu');
  }

  async play(game: GameId): Promise<Findings> {
    const { driver } = this;
    await driver.evaluate(`location.hash = '#/${game}?mode=${MODES[game]}&seed=${SEED}&lang=en'`);
    const dealt = await this.sees(game, (now) => now.game === game && now.screen === 'playing');
    const deal = String(await eventually('a save', () => driver.evaluate(savedState(game))));
    const picture = game === 'spot' ? await this.pictureIn(at(dealt.areas ?? [], 0)) : undefined;
    const played = JSON.stringify(await this[game](dealt));
    const links = await this.resultsOfLinks(game);
    const faults = (await driver.evaluate('faults.splice(0)')) as string[];
    if (faults.length > 0) throw new Error(faults.join('\n'));
    return { deal, played, links, picture };
  }

  private async resultsOfLinks(game: GameId): Promise<string> {
    const { driver } = this;
    const pinned = JSON.parse(await fs.readFile('test/fixtures/v2/links.json', 'utf8')) as { link: string }[];
    const results = [];
    for (const { link } of pinned.filter(({ link }) => link.startsWith(`#/${game}?`))) {
      await driver.evaluate(`location.hash = '#/?lang=en'`);
      await this.sees('the menu', ({ screen }) => screen === 'menu');
      await driver.evaluate(`location.hash = '${link}&lang=en'`);
      await this.sees('a race’s card', ({ screen }) => screen === 'setup');
      results.push(await driver.evaluate('document.querySelector(".race-card .figures").textContent.trim()'));
    }
    await this.photograph(`${game}-race`);
    return results.join('; ');
  }

  /** A hint, which needs the worker, and then the whole puzzle. */
  private async taquin(dealt: Snapshot): Promise<unknown> {
    await this.driver.press(['h']);
    await this.announced('Slide');
    await this.photograph('taquin');
    await this.driver.press(harness.slidesFor(harness.tilesOf(dealt), 4).map(({ direction }) => direction));
    const { score, outcome } = await this.sees('the results', ({ screen }) => screen === 'results');
    await this.photograph('results');
    return { score, outcome };
  }

  private async trigame(): Promise<unknown> {
    await this.driver.press([...Array<string[]>(3).fill(['left', 'down', 'right', 'up']).flat(), 'h']);
    const hint = await this.announced('Hint');
    await this.photograph('trigame');
    const { board, score } = await this.sees('points', (now) => now.score);
    return { board, score, hint };
  }

  /** Real time moves the ghosts, so only the deal can be compared. */
  private async maze(): Promise<unknown> {
    await this.driver.press(['left']);
    await this.sees('a coin', ({ score }) => score);
    await this.photograph('maze');
    return 'collected a coin';
  }

  /** By eye, so that it wins only where the patches are decoded and drawn in their places. */
  private async spot({ areas = [] }: Snapshot): Promise<unknown> {
    const screenshot = await this.photograph('spot');
    const places = await harness.changedPlaces(
      { page: { screenshot: () => Promise.resolve(screenshot) } },
      areas,
    );
    const { x, y } = at(areas, 0);
    for (const place of places) await this.driver.click({ x: x + place.x, y: y + place.y });
    const { outcome } = await this.sees(`a win from ${places.length} changes seen`, (now) => now.outcome);
    return { changes: places.length, outcome };
  }

  private async anagram({ board = [] }: Snapshot): Promise<unknown> {
    const word = at(harness.words().longestFamiliar(at(board, 0)), 0);
    await this.driver.press([...word.toLowerCase().split(''), 'Enter']);
    await this.sees('points', ({ score }) => score);
    await this.photograph('anagram');
    await this.driver.press(['Enter']);
    const next = await this.sees('the second round', (now) => now.board?.[1] === '');
    return { board: next.board, score: next.score };
  }

  private async pictureIn({ x, y, width, height }: Area): Promise<Buffer> {
    await this.settle();
    const inside = { left: x + 6, top: y + 6, width: width - 12, height: height - 12 };
    return sharp(await this.driver.screenshot())
      .extract(inside)
      .resize(45, 30, { fit: 'fill' })
      .removeAlpha()
      .raw()
      .toBuffer();
  }

  private sees(what: string, isReady: (now: Snapshot) => unknown): Promise<Snapshot> {
    return eventually(what, async () => {
      const now = (await this.driver.evaluate('window.pentarcade.snapshot()')) as Snapshot;
      if (!isReady(now)) throw new Error(JSON.stringify(now));
      return now;
    });
  }

  private announced(start: string): Promise<string> {
    return eventually(`"${start}"`, async () => {
      const words = String(await this.driver.evaluate('document.querySelector("[aria-live]").textContent'));
      return words.startsWith(start) && words;
    });
  }

  /** Long enough for a slide or a fade to end. */
  private settle(): Promise<unknown> {
    return this.driver.evaluate(
      'new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 500))',
    );
  }

  private async photograph(name: string): Promise<Buffer> {
    await this.settle();
    const screenshot = await this.driver.screenshot();
    await fs.writeFile(`${this.prefix}${name}.png`, screenshot);
    return screenshot;
  }
}
