import { expect } from 'chai';
import { FINALE_MILLISECONDS, openTab } from './arcade';
import { begin, end, keysOf } from './playing';

describe('the flow: play that nobody sees', () => {
  for (const route of ['maze', 'anagram?seed=a', 'spot', 'trigame?mode=hard', 'taquin?mode=4x4'])
    it(`${route}: a page that was blocked for seven seconds pauses where it was`, async () => {
      const tab = await openTab({ hash: `#/${route}` });
      if (!tab.shown.scene?.controls.session.rules.clockRuns) await begin(tab);
      const before = structuredClone(tab.session.save);
      expect(await tab.stall(7000)).to.include({ screen: 'paused' });
      expect(tab.session.save).to.eql(before);
      await tab.closeDialog();
      await tab.wait(500);
      expect(tab.session.save.ticks).to.equal(before.ticks + 30);
    });

  it('a shorter stall counts as half a second, and play goes on', async () => {
    const tab = await openTab({ hash: '#/spot?seed=a' });
    expect(await tab.stall(2500)).to.include({ screen: 'playing' });
    expect(tab.session.save.ticks).to.equal(30);
  });

  for (const reason of ['blank', 'unseen'])
    it(`a canvas that is ${reason} for a while leaves play behind the pause dialog`, async () => {
      const tab = await openTab({ hash: '#/spot?seed=a' });
      for (const holds of [true, false]) await tab.do(() => tab.pause.set(reason, holds));
      expect(await tab.wait(5000)).to.include({ screen: 'paused', secondsLeft: 80 });
    });

  it('in a frame that nobody has touched, the clock waits and nothing is ranked', async () => {
    const tab = await openTab({ only: 'spot', hash: '#/spot', framed: true });
    expect(await tab.wait(100_000)).to.include({ screen: 'playing', secondsLeft: 80 });
    expect(keysOf(tab, 'rankings/')).to.eql([]);
    await tab.do(() => tab.pause.notePlayer());
    expect(await tab.wait(1000)).to.include({ secondsLeft: 79 });
  });
});

describe('the flow: a press belongs to its screen', () => {
  const enter = (tab) => tab.presses.begin({ source: 'Enter', time: tab.clock.time, activates: true });

  it('a move keeps the screen, whereas a dialog, the end and a route each bring another', async () => {
    const tab = await openTab({ hash: '#/taquin?mode=3x3' });
    const outlasts = async (step) => {
      await tab.wait(800);
      const mayAct = enter(tab);
      await step();
      return mayAct();
    };
    expect(await outlasts(() => begin(tab))).to.equal(true);
    for (const step of [
      () => tab.send({ type: 'pause' }),
      tab.closeDialog,
      () => end(tab),
      () => tab.open(''),
    ])
      expect(await outlasts(step), String(step)).to.equal(false);
  });

  it('a verdict or results that time has brought take no press for a moment', async () => {
    const tab = await openTab({ hash: '#/anagram?letters=caterings' });
    for (const wait of [30_000, FINALE_MILLISECONDS - 900]) {
      await tab.wait(wait);
      await tab.wait(400);
      expect(enter(tab)()).to.equal(false);
      await tab.wait(500);
      expect(enter(tab)()).to.equal(true);
    }
    tab.dialog('results');
  });
});
