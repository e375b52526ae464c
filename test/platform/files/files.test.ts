import { expect } from 'chai';
import { download, downloadProblem } from '../../../src/platform/files/download';
import { readText } from '../../../src/platform/files/readText';

const failure = (promise) =>
  promise.then(
    () => expect.fail('accepted'),
    (error) => error,
  );

describe('a download', () => {
  const { fetch } = globalThis;
  afterEach(() => (globalThis.fetch = fetch));

  it('reports its progress, and keeps the file’s type', async () => {
    const body = ReadableStream.from([new Uint8Array(1), new Uint8Array(3)]);
    globalThis.fetch = async () =>
      new Response(body, { headers: { 'Content-Length': '4', 'Content-Type': 'image/svg+xml' } });
    const fractions = [];
    const { size, type } = await download('a.svg', (file) => file.blob(), {
      progress: (fraction) => fractions.push(fraction),
    });
    expect([size, type, fractions]).to.eql([4, 'image/svg+xml', [0.25, 1]]);
  });

  for (const [name, answer] of Object.entries({
    'no connection': () => Promise.reject(new TypeError('Failed to fetch')),
    'an error status': async () => new Response('{}', { status: 404 }),
    'a page in place of the file': async () => new Response('<html>'),
  })) {
    it(`names the file after ${name}`, async () => {
      globalThis.fetch = answer;
      const error = await failure(download('assets/changes.json', (file) => file.json()));
      expect(downloadProblem(error)).to.deep.include({ kind: 'download', details: { file: 'changes.json' } });
    });
  }

  it('is told from any other error', () => expect(downloadProblem(new TypeError())).to.equal(undefined));
});

// Node has no FileReader, so encodings are tested in the browser.
describe('a player’s file', () => {
  afterEach(() => delete globalThis.FileReader);

  it('is refused unread when over its limit, and with its cause when it cannot be read', async () => {
    globalThis.FileReader = class {
      readAsText = () => this.onerror();
    };
    const gone = (size) => failure(readText({ size }, { bytes: 5_000_000, kilobytes: 5000 }));
    expect(await gone(5_000_001)).to.deep.include({ kind: 'fileTooBig', details: { kilobytes: 5000 } });
    expect(await gone(5_000_000)).to.include({ kind: 'fileUnreadable' });
  });
});
