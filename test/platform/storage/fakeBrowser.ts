import GAMES from '../../../src/games/collection';
import { FORMAT_VERSION } from '../../../src/logic/records/migrations';
import { slotAt } from '../../../src/logic/records/slots';
import { Journal } from '../../../src/platform/storage/Journal';
import { Preferences } from '../../../src/platform/storage/Preferences';
import { Records } from '../../../src/platform/storage/Records';
import { Store } from '../../../src/platform/storage/Store';
import { withTimeLimit } from '../../../src/platform/storage/withTimeLimit';
import { Calendar } from '../../../src/platform/time/Calendar';

const never = new Promise(() => {});
const fail = (name) => {
  throw new DOMException(name, name);
};

/** What a call meets before it takes effect. Each is a value for a tab's `trouble`. */
export const TROUBLE = {
  denied: () => fail('SecurityError'),
  full: (call) => call === 'setItem' && fail('QuotaExceededError'),
  hanging: () => never,
  /** The tab dies after so many more calls. */
  killedAfter: (calls, died) => () => calls-- <= 0 && (died(), never),
};

function fakeLocalStorage() {
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => delete items[key],
  });
  return items;
}

/** One profile: a database and a localStorage that its tabs share. */
export function fakeBrowser(records = {}) {
  const stored = structuredClone(records);
  const local = fakeLocalStorage();
  const tab = (trouble = undefined, timeLimit = undefined) => {
    const self = { trouble, faults: [], calls: 0 };
    const call =
      (name, effect) =>
      async (...values) => {
        self.calls++;
        await self.trouble?.(name, ...values);
        return structuredClone(effect(...structuredClone(values)));
      };
    const backend = {
      getItem: call('getItem', (key) => stored[key] ?? null),
      setItem: call('setItem', (key, value) => (stored[key] = value)),
      removeItem: call('removeItem', (key) => delete stored[key]),
      keys: call('keys', () => Object.keys(stored)),
    };
    const journal = new Journal(() => (self.trouble === TROUBLE.denied ? TROUBLE.denied() : local));
    const store = new Store(timeLimit ? withTimeLimit(backend, timeLimit) : backend, journal);
    store.onFault.add((fault) => self.faults.push(fault));
    return Object.assign(self, {
      backend,
      store,
      records: new Records(store, GAMES),
      preferences: new Preferences(store),
    });
  };
  /** A tab that has started as the game does. */
  const visit = async (...options) => {
    const opened = tab(...options);
    await opened.preferences.load();
    await opened.records.finishPendingWork();
    return opened;
  };
  const setAside = () =>
    Object.keys(stored)
      .filter((key) => key.startsWith('damaged/'))
      .map((key) => stored[key]);
  return { stored, local, tab, visit, setAside };
}

export const wrapped = (data, version = FORMAT_VERSION) => ({ version, data });

export const result = (id, score = 1) => ({ id, name: '', outcome: 'won', score, ticks: 60, endedAt: 1000 });

export const save = (seed, ticks = 1) => ({
  id: seed,
  origin: { kind: 'free' },
  deal: { mode: 'classic', seed, parameters: {}, atOnce: true },
  state: {},
  ticks,
  elapsed: ticks,
  moved: true,
  helped: false,
});

export const noonOf = (date) =>
  Object.assign(new Calendar(), { now: () => ({ time: Date.parse(`${date}T12:00Z`), offset: 0 }) });

export const game = (id) => GAMES.find((each) => each.id === id);
export const saveOf = (id) => slotAt(`save/${id}`, GAMES);
