import { expect } from 'chai';
import { unzipSync } from 'fflate';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PORTALS } from '../../../tools/package/portals';
import { release } from '../../../tools/package/release';
import { useArcade } from './arcade';
import { FramedPlayer, hostPage, mockSdk } from './embedding';
import { GAMES } from './games';
import { openClassic } from './modes';
import { serve } from './server';
import { SPY_ON_AUDIO } from './spies';

const RUNS = path.resolve('node_modules/.cache/test-packages');
/** Mocha's workers share their parent's folder, so that a run builds each package once. */
const RUN = String(process.env.MOCHA_WORKER_ID ? process.ppid : process.pid);
export const FOLDER = path.join(RUNS, RUN);

/** One worker builds at a time: a build can hang if another rewrites webpack's cache under it. */
async function inTurn(work) {
  const lock = path.join(FOLDER, 'building');
  const take = () =>
    fs.promises.mkdir(lock).then(
      () => true,
      ({ code }) => code !== 'EEXIST',
    );
  while (!(await take())) await sleep(200);
  return work().finally(() => fs.rmdirSync(lock));
}

async function write(order) {
  const [folder, said] = [fs.mkdtempSync(path.join(FOLDER, 'order-')), []];
  await release({ folder, portals: [], onePage: false, covers: false, ...order }, (line) => said.push(line));
  return { folder, said };
}

/** Writes release files into a new folder, which it returns with what the command said. */
export const make = (order) => inTurn(() => write(order));

/** The files of a portal's zip, for the bundle or one game. They are also unpacked, in a folder of the zip's name. */
export async function packageOf(portal, game = undefined) {
  const name = ['pentarcade', game, portal].filter(Boolean).join('-');
  const zip = path.join(FOLDER, `${name}.zip`);
  const read = (file) => unzipSync(fs.readFileSync(file));
  const build = async () => {
    // The other worker may have built it meanwhile.
    if (fs.existsSync(zip)) return;
    const { folder } = await write({ game, portals: PORTALS.filter(({ id }) => id === portal) });
    const made = path.join(folder, `${name}.zip`);
    for (const [file, content] of Object.entries(read(made))) {
      const target = path.join(FOLDER, name, file);
      fs.mkdirSync(path.dirname(target), { recursive: true });
      fs.writeFileSync(target, content);
    }
    fs.renameSync(made, zip);
  };
  if (!fs.existsSync(zip)) await inTurn(build);
  return { name, files: read(zip) };
}

export const textOf = (files) =>
  Object.entries(files)
    .flatMap(([name, content]) => (/\.(js|css|html|svg)$/.test(name) ? Buffer.from(content).toString() : []))
    .join('');

/** For a suite that plays in another site's frame. A fault of the page's, or one that a mock SDK has seen, fails a test. */
export function useFrames() {
  const arcade = useArcade();
  const framed = [];
  let games, host;

  before(async () => {
    fs.mkdirSync(FOLDER, { recursive: true });
    for (const run of fs.readdirSync(RUNS))
      if (run !== RUN) fs.rmSync(path.join(RUNS, run), { recursive: true, force: true });
    [games, host] = [await serve(FOLDER), await serve(FOLDER)];
  });
  afterEach(async () => {
    const faults = [];
    for (const player of framed.splice(0)) {
      faults.push(...player.unexpectedFaults, ...(await player.page.evaluate('window.mock?.faults ?? []')));
      await player.tab.context().close();
    }
    expect(faults).to.eql([]);
  });
  after(() => {
    games?.close();
    host?.close();
  });

  /** With a `device`, as Playwright describes one, the frame fills its window. The other options are the mock's. */
  async function embed(address, { portal, attributes, device, ...sdk } = {}) {
    const context = await arcade.browser.newContext({
      locale: 'en-GB',
      reducedMotion: 'reduce',
      viewport: { width: 1000, height: 800 },
      ...device,
    });
    await context.addInitScript(SPY_ON_AUDIO);
    await context.route(
      ({ protocol, hostname }) => protocol.startsWith('http') && hostname !== '127.0.0.1',
      (route) => route.abort(),
    );
    if (portal) await mockSdk(context, portal, sdk);
    const page = path.join(path.basename(fs.mkdtempSync(path.join(FOLDER, 'host-'))), 'index.html');
    fs.writeFileSync(path.join(FOLDER, page), device ? filledPage(address) : hostPage(address, attributes));
    const player = new FramedPlayer(await context.newPage(), address, host.address, portal);
    framed.push(player);
    return player.enter(host.address + page);
  }

  const addressOf = (file) => games.address + path.relative(FOLDER, path.resolve(FOLDER, file));
  async function onPortal(portal, { game, ...options } = {}) {
    const { name } = await packageOf(portal, game);
    return embed(addressOf(`${name}/index.html`), { portal, ...options });
  }
  return { arcade, embed, addressOf, onPortal };
}

const filledPage = (address) =>
  `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
  <iframe src="${address}" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;

export const has = async (player, name) => (await player.page.getByRole('button', { name }).count()) > 0;

export async function playCard(player, id) {
  await player.sees('menu');
  await player.page.locator(`[data-game=${id}] .main`).click();
}

export async function playClassic(player, id) {
  await player.sees('menu');
  await openClassic(player, id);
}

/** A level has the way to its map in the place of Quit. */
export async function leave(player) {
  const { level } = await player.snapshot();
  await player.press(level ? 'Map' : 'Quit');
  if (level) await player.sees('setup').then(() => player.press('Menu'));
}

export async function winTaquin(player) {
  await player.sees('playing');
  await GAMES.taquin.finish(player);
  await player.sees('results');
}

/** Whether a right click would open a context menu on the menu, and in the results' field for a name. */
export async function contextMenus(player) {
  const { page } = player;
  await player.sees('menu');
  await page.evaluate('addEventListener("contextmenu", (event) => (window.opens = !event.defaultPrevented))');
  const opensOn = async (target) => {
    await page.evaluate('delete window.opens');
    await target.click({ button: 'right' });
    return page.evaluate('opens');
  };
  const onMenu = await opensOn(page.locator('.card').first());
  await page.evaluate('location.hash = "#/taquin?mode=3x3"');
  await winTaquin(player);
  return { onMenu, inField: await opensOn(page.getByLabel('Your name')) };
}
