import { expect } from 'chai';
import { mock as nodeMock } from 'node:test';
import GAMES from '../../../src/games/collection';
import { collectBackup } from '../../../src/logic/records/backup/transfer';
import { CloudSync } from '../../../src/platform/storage/portals/CloudSync';
import { HostStorage } from '../../../src/platform/storage/portals/HostStorage';
import { Preferences } from '../../../src/platform/storage/Preferences';
import { Records } from '../../../src/platform/storage/Records';
import { Store } from '../../../src/platform/storage/Store';
import { PORTALS, settle } from '../host/openPortal';
import { fakeBrowser, save } from './fakeBrowser';

let mocks = [];

/** For a suite: time stands still until `pass`, and any call that a portal would refuse fails the test. */
export function underPortalRules() {
  beforeEach(() => {
    mocks = [];
    nodeMock.timers.enable({ apis: ['setTimeout', 'Date'], now: Date.parse('2027-02-01T12:00Z') });
  });
  afterEach(() => {
    nodeMock.timers.reset();
    expect(mocks.flatMap(({ faults }) => faults)).to.eql([]);
  });
}

export async function pass(seconds) {
  await settle();
  for (let left = seconds; left > 0; left--) {
    nodeMock.timers.tick(1000);
    await settle();
  }
}

/** Yandex's side, which devices share. `accounts` holds each player's data. */
export function yandexServer(accounts = {}) {
  const server = { accounts, reads: 0, writes: 0 };
  server.answer = (id, data) => {
    server[data ? 'writes' : 'reads']++;
    return (accounts[id] = data ?? accounts[id]);
  };
  return server;
}

/** A tab on Yandex. Its `network(isWrite)` runs before each call, and can throw or hold it up. `open` is a game on its screen. */
export async function visitYandex(
  server,
  { browser = fakeBrowser(), signedIn = true, network, trouble } = {},
) {
  const tab = Object.assign(await browser.visit(trouble), PORTALS.Yandex(), {
    browser,
    network,
    arrivals: 0,
  });
  mocks.push(tab.mock);
  tab.mock.signedIn = signedIn;
  tab.mock.server = async (id, data) => (await tab.network?.(data !== undefined), server.answer(id, data));
  tab.records.onArrival.add(() => tab.arrivals++);
  tab.sync = new CloudSync(await tab.host.cloud, { ...tab, games: GAMES, isOpen: (id) => id === tab.open });
  /** A sync at once, whether or not anything waits. */
  tab.syncNow = async () => {
    (await tab.host.cloud).onPlayerChange.tell();
    await settle();
  };
  await settle();
  return tab;
}

/** A tab on CrazyGames, started as src/hosts/crazygames.ts starts it. `data` is the module's. */
export async function visitCrazyGames(data, { browser = fakeBrowser(), manner = 'works', trouble } = {}) {
  const { mock, host } = PORTALS.CrazyGames(manner);
  mocks.push(Object.assign(mock, { data }));
  const storage = new HostStorage(host.storage, browser.tab(trouble).backend, GAMES);
  const store = new Store(storage.backend);
  const tab = {
    mock,
    browser,
    store,
    records: new Records(store, GAMES),
    preferences: new Preferences(store),
  };
  Object.assign(tab, { faults: [], arrivals: 0 });
  store.onFault.add((fault) => tab.faults.push(fault));
  tab.records.onArrival.add(() => tab.arrivals++);
  const arriving = storage.takeOver(tab);
  const stored = tab.preferences.load().then(() => tab.records.finishPendingWork());
  await Promise.all([stored, manner === 'hangs' ? pass(3) : arriving]);
  return tab;
}

export const allOf = ({ store }) => collectBackup(store, GAMES);

export const win = ({ records }, level, stars = 3) =>
  records.finish({
    id: 'level',
    saveKey: 'level-save/spot',
    records: { 'journey/spot': { [level]: { stars } } },
  });

export const starsOf = async (tab) =>
  Object.fromEntries(
    Object.entries((await allOf(tab))['journey/spot'] ?? {}).map(([level, { stars }]) => [level, stars]),
  );

/** Saves a game of Spot as it stands after its latest move. */
export const play = ({ store }, id, revision = Date.now()) =>
  store.write('save/spot', { ...save(id), revision });

/** Ends it without a ranking, so that no result tells of its end. */
export const end = ({ records }, id) => records.finish({ id, saveKey: 'save/spot', records: {} });

export const gameOf = async (tab) => (await allOf(tab))['save/spot'];
