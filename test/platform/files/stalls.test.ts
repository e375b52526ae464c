import { expect } from 'chai';
import { download } from '../../../src/platform/files/download';
import { useFakeBrowser } from '../sound/fakeAudio';

describe('a download on a poor connection', () => {
  const browser = useFakeBrowser();
  let asked;
  beforeEach(() => (asked = []));

  /** Like the real `fetch`, the fake one gives up when its signal aborts. */
  function start(address, { answers = true } = {}) {
    const file = { outcome: 'waiting' };
    globalThis.fetch = (_, { signal, cache }) =>
      new Promise((resolve, reject) => {
        asked.push(cache);
        const body = new ReadableStream({ start: (stream) => void (file.stream = stream) });
        signal?.addEventListener('abort', () => (reject(signal.reason), file.stream.error(signal.reason)));
        file.answer = () => resolve(new Response(body));
        if (answers) file.answer();
      });
    file.send = (text) => file.stream.enqueue(new TextEncoder().encode(text));
    file.end = async (text) => {
      if (text) file.send(text);
      file.stream.close();
      await done;
      return file.outcome;
    };
    const done = download(address, (response) => response.text()).then(
      (text) => (file.outcome = text),
      (error) => (file.outcome = error.details),
    );
    return file;
  }

  it('fails within 20 s if it is never answered', async () => {
    const file = start('a.txt', { answers: false });
    await browser.wait(20_000);
    expect(file.outcome).to.eql({ file: 'a.txt' });
  });

  it('fails within 20 s of its last byte', async () => {
    const file = start('b.txt');
    await browser.wait(10_000);
    file.send('half');
    await browser.wait(20_000);
    expect(file.outcome).to.eql({ file: 'b.txt' });
  });

  it('is not cut off while bytes come, nor is one that is queued behind it', async () => {
    const [slow, queued] = [start('c.txt'), start('d.txt', { answers: false })];
    for (const letter of 'slowly') {
      await browser.wait(12_000);
      slow.send(letter);
    }
    queued.answer();
    expect([await slow.end(), await queued.end('next')]).to.eql(['slowly', 'next']);
  });

  for (const wrong of ['<!doctype html><html lang=en>', '\n<HTML><body>Sign in', '']) {
    it(`refuses ${JSON.stringify(wrong)}, and then goes past the browser's cache`, async () => {
      const address = `${wrong.length}.txt`;
      expect(await start(address).end(wrong)).to.eql({ file: address });
      expect(await start(address).end('<svg>')).to.equal('<svg>');
      await start(address).end('<svg>');
      expect(asked).to.eql(['default', 'reload', 'default']);
    });
  }
});
