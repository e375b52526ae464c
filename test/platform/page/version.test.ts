import { expect } from 'chai';
import { reloadIfOutdated } from '../../../src/platform/page/version';
import { useFakeBrowser } from '../sound/fakeAudio';

describe('after a failed download, the page', () => {
  const browser = useFakeBrowser();
  const { performance } = globalThis;
  const pageWith = (script) => () => new Response(`<script defer src=${script}></script>`);
  const NEXT = pageWith('main.22222222.js');
  afterEach(() => {
    delete globalThis.location;
    delete globalThis.document;
    globalThis.performance = performance;
  });

  for (const [reloads, when, serve, type = 'navigate', age = 1000] of [
    [1, 'the host has a new version', NEXT],
    [1, 'it was last reloaded a minute ago', NEXT, 'reload', 60_000],
    [0, 'it has only just reloaded', NEXT, 'reload'],
    [0, 'the host has the same version', pageWith('main.11111111.js')],
    [0, 'a sign-in page answers', pageWith('portal.js')],
    [0, 'there is no connection', () => Promise.reject(new TypeError('Failed to fetch'))],
    [0, 'nothing answers', () => new Promise(() => undefined)],
  ]) {
    it(`${reloads ? 'reloads' : 'stays'} if ${when}`, async () => {
      const seen = { reloads: 0, over: false };
      browser.serve = serve;
      globalThis.location = { href: 'page', reload: () => seen.reloads++ };
      globalThis.document = { querySelector: (selector) => selector.includes('main.11111111.js') };
      globalThis.performance = { now: () => age, getEntriesByType: () => [{ type }] };
      void reloadIfOutdated().then(() => (seen.over = true));
      await browser.wait(4000);
      expect(seen).to.eql({ reloads, over: true });
    });
  }
});
