import { expect } from 'chai';
import { PageHost } from '../../../src/platform/host/PageHost';

const V1 = { protocol: 'pentarcade', version: 1 };

function open(framed = true) {
  const sent = [];
  const page = Object.assign(new EventTarget(), { postMessage: (message) => sent.push(message) });
  page.parent = framed ? { postMessage: page.postMessage } : page;
  const receive = (data, source = page.parent) =>
    page.dispatchEvent(Object.assign(new Event('message'), { data, source }));
  return { host: new PageHost(page), sent, receive };
}

describe('the postMessage protocol', () => {
  it('sends versioned news to a parent, and none without one', () => {
    const [framed, alone] = [open(), open(false)];
    for (const { host } of [framed, alone]) host.tell({ type: 'ready', games: ['maze'] });
    expect([framed.sent, alone.sent]).to.eql([[{ ...V1, type: 'ready', games: ['maze'] }], []]);
  });

  it('takes pause, resume and mute from the parent', () => {
    const { host, receive } = open();
    receive({ ...V1, type: 'pause' });
    receive({ ...V1, type: 'mute', muted: true });
    expect(host.state).to.eql({ paused: true, muted: true });
    receive({ ...V1, type: 'resume' });
    expect(host.state).to.eql({ paused: false, muted: true });
  });

  it('ignores other windows, other versions and malformed messages', () => {
    const { host, receive } = open();
    for (const source of [{}, null]) receive({ ...V1, type: 'pause' }, source);
    for (const data of [
      null,
      'pause',
      { type: 'pause' },
      { ...V1, version: 2, type: 'pause' },
      { ...V1, type: 'mute', muted: 'no' },
    ])
      receive(data);
    expect(host.state).to.eql({});
  });
});
