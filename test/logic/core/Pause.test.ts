import { expect } from 'chai';
import { Pause } from '../../../src/logic/core/Pause';

describe('Pause', () => {
  it('lasts until every reason has gone, and tells only of real changes', () => {
    const pause = new Pause();
    const heard = [];
    const listening = new AbortController();
    pause.onChange.add(() => heard.push(pause.active), listening.signal);
    for (const [reason, holds] of [
      ['advert', true],
      ['advert', true],
      ['hidden', true],
      ['advert', false],
    ])
      pause.set(reason, holds);
    expect([pause.hasAny('advert', 'host'), pause.hasAny('host', 'hidden')]).to.eql([false, true]);
    pause.set('hidden', false);
    listening.abort();
    pause.set('host', true);
    expect(heard).to.eql([true, true, true, false]);
  });
});
