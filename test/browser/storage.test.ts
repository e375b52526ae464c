import { expect } from 'chai';
import fs from 'node:fs';
import { en } from '../../src/text/en';
import { BACKUP, read, RECORDS } from '../logic/records/sample';
import { useArcade } from './support/arcade';
import { findOneAndGiveUp, GAMES } from './support/games';
import { CALM } from './support/Player';
import { songFile } from './support/songFile';

const RANKINGS = 'rankings/spot/classic';
const SPOT = 'spot?category=nature';
const HELD = { [RANKINGS]: RECORDS[RANKINGS] };

/** Notes every warning as it is shown, since each replaces the last and then fades. */
const WATCH = `window.warnings = [];
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
      if (node.matches?.('.warning')) warnings.push(node.textContent);
  }).observe(document, { childList: true, subtree: true });`;

const fail = (name) => `() => { throw new DOMException('', '${name}'); }`;
const deny = (name) => `Object.defineProperty(window, '${name}', { get: ${fail('SecurityError')} });`;
const TROUBLE = {
  denied: deny('indexedDB') + deny('localStorage'),
  full: `IDBObjectStore.prototype.put = Storage.prototype.setItem = ${fail('QuotaExceededError')};`,
  'hanging on open': 'IDBFactory.prototype.open = () => ({});',
  'without IndexedDB for one visit': deny('indexedDB'),
};

const warnings = (player) => player.page.evaluate('warnings');
const rows = (player) => player.page.locator('dialog.results tbody tr').count();

describe('storage', () => {
  const arcade = useArcade();

  /** A player on the menu, whose browser holds these records. */
  async function playerWith(records, script = '') {
    const player = await arcade.player(CALM, (context) => context.addInitScript(WATCH + script));
    await player.open('', 'menu');
    if (records) await player.store(records);
    return player;
  }

  async function newTab({ page }, route, screen, script = '') {
    const tab = await arcade.playerIn(page.context());
    await tab.page.addInitScript(script);
    await tab.open(route, screen);
    return tab;
  }

  for (const [name, fault, shown, filed] of [
    ['denied', 'unavailable', 1, 1],
    ['full', 'full', 2, 1],
    ['hanging on open', 'unavailable', 1, 2],
    ['without IndexedDB for one visit', 'unavailable', 1, 2],
  ]) {
    it(`${name}: plays on, says so once, and loses nothing`, async () => {
      const healthy = await playerWith(HELD);
      const player = await newTab(healthy, SPOT, 'playing', TROUBLE[name]);
      await findOneAndGiveUp(player);
      expect(await rows(player)).to.equal(shown);
      expect(await warnings(player)).to.eql([en.storage[fault]]);
      // Where the journal still worked, the next visit files the result.
      await healthy.reload('menu');
      const { data } = (await healthy.stored())[RANKINGS];
      expect(data).to.have.length(filed).and.to.deep.include(HELD[RANKINGS].data[0]);
    });
  }

  it('stays with localStorage once it has begun there, and sets aside text that is not JSON', async () => {
    const first = await arcade.player(CALM, (context) => context.addInitScript(WATCH));
    await first.page.addInitScript(deny('indexedDB'));
    await first.open(SPOT, 'playing');
    await findOneAndGiveUp(first);
    expect(await warnings(first)).to.eql([]);
    const damage = `localStorage['pentarcade/records/settings'] = '{"vers'`;
    const second = await newTab(first, SPOT, 'playing', damage);
    await findOneAndGiveUp(second);
    expect(await rows(second)).to.equal(2);
    expect(await warnings(second)).to.eql([en.storage.damaged]);
    expect(await second.page.evaluate('Object.values(localStorage)')).to.include(JSON.stringify('{"vers'));
  });

  it('keeps the player’s song on localStorage too', async () => {
    const player = await playerWith(undefined, deny('indexedDB'));
    await player.press('Settings');
    await player.page.setInputFiles('dialog.settings input[type=file]', songFile());
    await player.page.getByRole('button', { name: 'My song' }).waitFor();
    await player.until(() => player.page.evaluate('"pentarcade/records/own-song" in localStorage'));
    await player.reload('menu');
    await player.press('Settings');
    await player.page.getByRole('button', { name: 'My song', pressed: true }).waitFor();
  });

  it('keeps a result when the tab is killed before IndexedDB has it', async () => {
    const survivor = await playerWith(HELD);
    const killed = await newTab(survivor, SPOT, 'playing');
    await GAMES.spot.begin(killed);
    await killed.page.evaluate(
      'IDBDatabase.prototype.transaction = () => ({ objectStore: () => ({ get: () => ({}) }) }), 0',
    );
    await killed.press('Give up');
    await killed.until(({ outcome }) => outcome);
    await killed.page.close();
    expect(await survivor.stored()).to.deep.include(HELD);
    await survivor.until(() =>
      survivor.page.evaluate('Object.keys(localStorage).join().includes("ending/")'),
    );
    await survivor.reload('menu');
    const stored = await survivor.stored();
    expect(stored[RANKINGS].data).to.have.length(2);
    expect(stored).to.not.have.property('save/spot');
  });

  it('keeps both results when two tabs finish at once', async () => {
    const first = await playerWith(HELD);
    await first.open(SPOT, 'playing');
    await GAMES.spot.begin(first);
    // Another category, so that it does not resume the first tab's game.
    const second = await newTab(first, 'spot?category=animals', 'paused');
    await second.press('Start new');
    await second.sees('playing');
    await GAMES.spot.begin(second);
    // Each tab dawdles between reading the rankings and writing them, so only a lock keeps them apart.
    const slowReads = `{
      const { get } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.get = function (key) {
        const request = get.call(this, key);
        if (key !== '${RANKINGS}') return request;
        IDBObjectStore.prototype.get = get;
        return Object.defineProperty(request, 'onsuccess', {
          set: (handler) => request.addEventListener('success', () => setTimeout(handler, 800)),
        });
      };
    }`;
    const click = `[...document.querySelectorAll('button')].find((each) => each.textContent.includes('Give up')).click()`;
    for (const tab of [first, second]) await tab.page.evaluate(slowReads);
    await Promise.all([first, second].map((tab) => tab.page.evaluate(click)));
    for (const tab of [first, second]) {
      await tab.key('Enter');
      await tab.sees('results');
    }
    expect((await first.stored())[RANKINGS].data).to.have.length(3);
  });

  describe('backups', () => {
    async function openBackup(player) {
      await player.press('Settings');
      await player.press('Backup');
      await player.page.waitForSelector('dialog.backup');
    }
    const choose = ({ page }, content) =>
      page.setInputFiles('dialog.backup input', {
        name: 'a.json',
        mimeType: 'application/json',
        buffer: Buffer.from(content),
      });
    async function download(player, label) {
      const [file] = await Promise.all([player.page.waitForEvent('download'), player.press(label)]);
      return fs.readFileSync(await file.path());
    }

    it('imports version 1, shows it on the menu at once, and exports it again', async () => {
      const mine = structuredClone(RECORDS['save/taquin']);
      mine.data.deal.seed = 'mine';
      const player = await playerWith({ 'save/taquin': mine });
      await openBackup(player);
      await choose(player, Buffer.from(`\ufeff${BACKUP.replaceAll('\n', '\r\n')}`, 'utf16le'));
      await player.page.getByText(en.backup.added(5, 5)).waitFor();
      await player.page.locator('[data-game=maze] .main', { hasText: 'Continue' }).waitFor();
      expect((await player.stored())['save/taquin'].data).to.deep.include({
        id: 'taquin:4x4:mine',
        state: mine.data.state,
      });

      await player.press('Taquin');
      await player.press('Replace');
      await player.page.getByText(en.backup.added(5, 6)).waitFor();
      await player.press('Menu');
      await openBackup(player);
      expect(JSON.parse(await download(player, 'Export everything')).records).to.eql(
        JSON.parse(JSON.stringify(read(BACKUP))),
      );
      const lines = (await download(player, 'Export rankings')).toString().trimEnd().split('\r\n');
      expect(lines.map((line) => line.split(',')[3])).to.eql([
        '"Name"',
        '"Šárka"',
        `"'=1+1"`,
        '"Ана 🦊"',
        '"Šárka"',
      ]);
      expect(await player.open('spot', 'paused')).to.include({ score: 100 });
    });

    it('reads a backup the same with a byte-order mark, in either UTF-16, and at exactly 5 MB', async () => {
      const plain = `\ufeff${JSON.stringify(JSON.parse(BACKUP), null, '\t')}`;
      for (const content of [plain, Buffer.from(plain, 'utf16le').swap16(), BACKUP.padEnd(5_000_000)]) {
        const player = await playerWith();
        await openBackup(player);
        await choose(player, content);
        await player.page.getByText(en.backup.added(5, 6)).waitFor();
        expect((await player.stored())['rankings/taquin/classic'].data).to.eql(
          RECORDS['rankings/taquin/classic'].data,
        );
      }
    });

    it('separates the CSV by semicolons where the game’s or the browser’s language has a decimal comma', async () => {
      for (const [locale, language, heading] of [
        ['en-GB', 'mk', '"Игра";'],
        ['de-DE', 'en', '"Game";'],
      ]) {
        const player = await arcade.player({ ...CALM, locale });
        await player.open(`?lang=${language}`, 'menu');
        await player.page.locator('.menu .tools button').nth(2).click();
        await player.page.locator('.settings .actions button').first().click();
        expect(String(await download(player, /CSV/))).to.include(heading);
      }
    });

    it('says when its code does not load, and refuses a wrong file without changing anything', async () => {
      const player = await playerWith(HELD);
      const before = await player.stored();
      await player.page.route(/\/backup\.\w+\.js/, (route) => route.abort('aborted'), { times: 1 });
      await player.press('Settings');
      await player.press('Backup');
      await player.page.getByText(en.backup.notLoaded).waitFor();
      await player.press('Backup');
      const { records, ...head } = JSON.parse(BACKUP);
      for (const [content, cause] of [
        [BACKUP.padEnd(5_000_001), en.problems.fileTooBig({ kilobytes: 5000 })],
        [
          JSON.stringify({ ...head, records: { ...records, settings: 1 } }),
          /Line 1, column \d+: .* value at “settings”/,
        ],
      ]) {
        await choose(player, content);
        await player.page.getByText(cause).waitFor();
        await player.press(/^Back$/);
      }
      expect(await player.stored()).to.eql(before);
    });
  });
});
