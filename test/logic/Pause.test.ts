import { expect } from 'chai';
import { Pause } from '../../src/logic/Pause';

describe('Pause', () => {
  it('lasts until every reason has gone, and tells only of real changes', () => {
    const pause = new Pause();
    const heard = [];
    const unsubscribe = pause.onChange.add(() => heard.push(pause.active));
    for (const [reason, holds] of [
      ['advert', true],
      ['advert', true],
      ['hidden', true],
      ['advert', false],
    ])
      pause.set(reason, holds);
    expect([pause.hasAny('advert', 'host'), pause.hasAny('host', 'hidden')]).to.eql([false, true]);
    pause.set('hidden', false);
    unsubscribe();
    pause.set('host', true);
    expect(heard).to.eql([true, true, true, false]);
  });
});
