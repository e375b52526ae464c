// The service worker. Workbox lists the files, but its runtime is not used: that holds the network to a file's hash even
// when the cache has been cleared, which shuts the player out after the next upload.

/** A file without a hash is one that the host may replace. */
interface SiteFile {
  url: string;
  integrity: string;
}

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** The typings of a worker cannot share a project with those of a page. */
declare const self: {
  __WB_MANIFEST: SiteFile[];
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const PAGE = 'index.html';
const FILES = self.__WB_MANIFEST;
const { scope } = self.registration;

/** Every version has used this one cache, so each can clear out the last one's files. */
const openCache = (): Promise<Cache> => caches.open(`pentarcade-precache-v2-${scope}`);
/** With the hash, so that two versions' pages can lie side by side, and no unchecked copy is taken for a checked one. */
const keyOf = ({ url, integrity }: SiteFile): string => new URL(`${url}?${integrity}`, scope).href;

async function store(file: SiteFile): Promise<void> {
  const { url, integrity } = file;
  const afresh = (): Promise<Response> => fetch(url, { integrity, cache: 'reload' });
  // The browser's cache saves a second download, unless it holds a wrong answer.
  const response = await (integrity ? fetch(url, { integrity }).catch(afresh) : afresh());
  const isPage = response.headers.get('Content-Type')?.includes('html');
  if (!response.ok || (!integrity && isPage)) throw new Error(`${url} is not on the host`);
  // A copy, because a redirected response cannot answer a navigation.
  await (await openCache()).put(keyOf(file), new Response(response.body, response));
}

/** One at a time, to leave the connection to the game. */
async function storeMissing(): Promise<void> {
  const cache = await openCache();
  for (const file of FILES) if (!(await cache.match(keyOf(file)))) await store(file);
}

async function dropOthers(): Promise<void> {
  const cache = await openCache();
  const keys = FILES.map(keyOf);
  for (const request of await cache.keys()) if (!keys.includes(request.url)) await cache.delete(request);
}

const carryOn = (): undefined => undefined;

async function answer(file: SiteFile, event: WorkerEvent): Promise<Response> {
  // The game asks in this way after it has found a file wanting.
  if (!file.integrity && event.request.cache === 'reload') await store(file).catch(carryOn);
  const held = await openCache()
    .then((cache) => cache.match(keyOf(file)))
    .catch(carryOn);
  // The cache was cleared. It can be filled again for as long as the host has this version.
  if (!held && event.request.mode === 'navigate') event.waitUntil(storeMissing().catch(carryOn));
  return held ?? fetch(event.request);
}

self.addEventListener('install', (event) => event.waitUntil(storeMissing()));
// A new version waits until no tab runs the old one, or the player asks for it.
self.addEventListener('message', () => void self.skipWaiting());
// The first visit's tab can then go offline, and it holds its version in the cache like any other tab.
self.addEventListener('activate', (event) => event.waitUntil(dropOthers().then(() => self.clients.claim())));
self.addEventListener('fetch', (event) => {
  // A link with a tracking parameter is still the cached page.
  const address = event.request.url.replace(/[?#].*/s, '');
  const file = FILES.find(({ url }) => scope + url === (address === scope ? scope + PAGE : address));
  if (file && event.request.method === 'GET') event.respondWith(answer(file, event));
});

export {};
