import { expect } from 'chai';
import { onOwnError } from '../../../src/platform/page/onOwnError';

/** Whether a page at this address takes an error from these scripts for its own. */
function isHeard(address, ...scripts) {
  const listeners = {};
  let heard = false;
  Object.assign(globalThis, {
    location: new URL(address),
    addEventListener: (type, listener) => (listeners[type] = listener),
  });
  onOwnError(() => (heard = true));
  const stack = ['Error: no', ...scripts.map((script) => `    at f (${script}:1:2)`)].join('\n');
  listeners.unhandledrejection({ reason: Object.assign(new Error('no'), { stack }) });
  return heard;
}

describe('an uncaught error', () => {
  const PAGE = 'https://games.test/123/index.html?from=a/b#/maze';
  afterEach(() => {
    delete globalThis.location;
    delete globalThis.addEventListener;
  });

  it('is the game’s if one of its scripts led to it, or if it names none', () => {
    expect(isHeard(PAGE, 'https://sdk.test/sdk.js', 'https://games.test/123/main.js')).to.equal(true);
    expect(isHeard('http://127.0.0.1:5505/', 'http://127.0.0.1:5505/main.js')).to.equal(true);
    expect(isHeard('file:///games/pentarcade.html', 'file:///games/pentarcade.html')).to.equal(true);
  });

  it('is not if it comes from an extension or an SDK, even one that the same host serves, as Yandex does', () => {
    for (const script of [
      'chrome-extension://abc/a.js',
      'https://sdk.test/sdk.js',
      'https://games.test/sdk.js',
    ])
      expect(isHeard(PAGE, script), script).to.equal(false);
  });
});
