import { expect } from 'chai';
import { problem } from '../../src/logic/core/Problem';
import { RECORDS } from '../logic/records/sample';
import { openTab } from './arcade';
import { begin, finish } from './playing';

const missing = () => {
  throw problem('download', { file: 'part.js' });
};

describe('the flow: bad input', () => {
  it('a wrong route gets a message that names the cause, and the menu, and costs no saved game', async () => {
    const tab = await openTab({ hash: '#/taquin?mode=4x4' });
    const { seed, score } = await begin(tab);
    for (const [route, cause] of Object.entries({
      chess: 'no game called “chess”',
      'trigame?mode=brutal': '“brutal” is not a valid mode',
      'maze?sped=50': 'unknown parameter, “sped”',
      '?lang=xx': '“xx” is not a valid lang',
      [`maze?seed=${'x'.repeat(65)}`]: 'up to 64 characters',
      'anagram?letters=abc': '“abc” is not nine letters',
      'spot?category=moon': '“moon” is not a valid category',
      'spot?picture=moon': '“moon” is not a valid picture',
      'taquin?board=2,1,3,4,5,6,7,8,0': 'cannot be solved',
      'taquin?board=1,2,3': 'has 3 cells',
      'trigame?board=Q,.,.,.,.,.,.,.,.': '“Q” cannot be a cell',
      'maze?mode=custom&maze=BBB-BXB': 'Line 2, column 2',
      'maze?mode=classic&speed=50': 'needs mode=practice',
      'taquin?mode=3x3&rows=4': 'needs mode=custom',
      'taquin?daily=2026-11-29': 'The archive begins on 2026-11-30',
      'taquin?daily=2027-01-06': '2027-01-06 is not open yet',
      'taquin?daily=2026-12-32': '“2026-12-32” is not a date',
      'taquin?daily=2027-1-1': '“2027-1-1” is not a date',
      'taquin?daily=soon': '“soon” is not a date',
      'maze?mode=custom&maze=BBB-BXB&lang=cs': 'Řádek 2, sloupec 2',
    })) {
      expect(await tab.open(route), route).to.eql({ screen: 'menu' });
      expect(tab.dialog('ask').message, route).to.contain(cause);
      await tab.closeDialog();
    }
    expect(await tab.open('taquin')).to.include({ screen: 'paused', seed, score });
  });

  it('the message for a wrong route is not shown over the route that follows it', async () => {
    let release;
    const tab = await openTab();
    tab.before.menu = () => new Promise((resolve) => (release = resolve));
    await tab.open('nope');
    await tab.open('trigame');
    expect([(await tab.do(release)).screen, tab.dialogs.stack]).to.eql(['playing', []]);

    await tab.open('nope');
    tab.before = {};
    expect(await tab.open('worse')).to.eql({ screen: 'menu' });
    await tab.do(release);
    expect(tab.dialogs.stack.map(({ content }) => content.message)).to.eql([
      'There is no game called “worse”.',
    ]);
  });

  it('sets aside a save with a number that no game could reach', async () => {
    const HUGE = Number.MAX_SAFE_INTEGER;
    for (const [id, spoil] of [
      ['maze', (state) => (state.lives = HUGE)],
      ['maze', (state) => (state.freezeLeft = HUGE)],
      ['maze', (state) => (state.phase = 'dying')],
      ['spot', (state) => (state.differences[0].radius = -HUGE)],
      ['spot', (state) => (state.blockedTicks = HUGE)],
      ['trigame', (state) => (state.countdown = { total: 60, left: HUGE })],
    ]) {
      const record = structuredClone(RECORDS[`save/${id}`]);
      spoil(record.data.state);
      const tab = await openTab({ records: { [`save/${id}`]: record }, hash: `#/${id}`, opensDealt: true });
      expect([tab.now.screen, tab.browser.setAside()], String(spoil)).to.eql(['playing', [record]]);
    }
  });

  it('a single game opens straight into play, and has no daily challenge', async () => {
    const tab = await openTab({ only: 'spot', hash: '#/?lang=en' });
    expect(tab.now).to.include({ screen: 'playing', game: 'spot' });
    expect(await tab.do(tab.shown.hud.quit)).to.eql({ screen: 'menu' });
    await tab.open('spot?daily=2027-01-05');
    expect(tab.dialog('ask').message).to.contain('unknown parameter, “daily”');
  });

  it('sets aside a save that is no record, one whose state is wrong, and one whose picture is unknown', async () => {
    const [wrongState, wrongPicture] = structuredClone([RECORDS['save/taquin'], RECORDS['save/spot']]);
    wrongState.data.state.tiles[0] = 1;
    wrongPicture.data.deal.parameters.picture = 'moon';
    const held = { 'rankings/spot/classic': RECORDS['rankings/spot/classic'] };
    const records = { ...held, 'save/trigame': 'junk', 'save/taquin': wrongState, 'save/spot': wrongPicture };
    const tab = await openTab({ records, opensDealt: true });
    for (const id of ['trigame', 'taquin', 'spot'])
      expect(await tab.open(id))
        .to.include({ screen: 'playing' })
        .and.not.include({ seed: records[`save/${id}`].data?.deal.seed });
    expect([tab.storage.faults, tab.browser.setAside()]).to.eql([
      ['damaged'],
      ['junk', wrongState, wrongPicture],
    ]);
    expect(tab.browser.stored).to.deep.include(held);
  });

  it('leaves a newer version’s records as they are', async () => {
    const records = {
      'rankings/spot/classic': { version: 99, data: 'a' },
      'save/spot': { version: 99, data: 'b' },
    };
    const tab = await openTab({ records, hash: '#/spot?category=nature' });
    expect((await finish(tab)).standing.results).to.have.length(1);
    expect(tab.storage.faults).to.eql(['newer']);
    expect(tab.browser.stored).to.deep.include(records);
  });

  it('an unexpected error leads to the menu, and the state in memory is not saved over the last save', async () => {
    const tab = await openTab({ hash: '#/trigame?mode=endless' });
    const { score } = await begin(tab);
    const { error } = console;
    console.error = () => undefined;
    tab.session.rules.state.score = 999;
    const now = await tab
      .do(() => tab.flow.recover(new Error('planted')))
      .finally(() => (console.error = error));
    expect([now.screen, tab.scenesRunning]).to.eql(['menu', 0]);
    expect(tab.dialog('ask').message).to.contain('planted');
    expect(await tab.open('trigame')).to.include({ screen: 'playing', score });
  });
});

describe('the flow: loading', () => {
  for (const step of ['engine', 'code', 'content', 'board']) {
    const failing = () => openTab({ hash: '#/spot?seed=a', before: { [step]: missing } });

    it(`a file that is missing for the ${step} is named, and trying again works`, async () => {
      const tab = await failing();
      const world = ['content', 'board'].includes(step) ? { world: 'spot' } : {};
      expect([tab.now.screen, tab.shown]).to.eql(['loading', world]);
      expect((await tab.answer('Try again')).screen).to.equal('loading');
      expect(tab.dialog('ask').message).to.contain('part.js');
      tab.before = {};
      expect(await tab.answer('Try again')).to.include({ screen: 'playing', secondsLeft: 80 });
      expect(tab.scenesRunning).to.equal(1);
    });

    it(`giving up on the ${step} leads on`, async () => {
      const tab = await failing();
      expect((await tab.answer('Menu')).screen).to.equal('menu');
    });
  }

  it('the home screen does not wait for the engine', async () => {
    const tab = await openTab({ before: { engine: () => new Promise(() => undefined) } });
    expect(tab.now.screen).to.equal('menu');
  });

  for (const step of ['engine', 'code', 'content', 'board']) {
    for (const late of ['arrives', 'fails']) {
      it(`a route that overtakes the ${step} of another wins, when that ${late} later`, async () => {
        let settle;
        const held = new Promise(
          (resolve, reject) => (settle = late === 'fails' ? () => reject(problem('download', {})) : resolve),
        );
        const tab = await openTab({ hash: '#/spot?seed=a', before: { [step]: () => held } });
        tab.before = {};
        await tab.open('trigame?seed=b');
        expect(await tab.do(settle)).to.include({ screen: 'playing', game: 'trigame' });
        expect([tab.shown.hud.game.id, tab.shown.loading, tab.dialogs.stack, tab.scenesRunning]).to.eql([
          'trigame',
          undefined,
          [],
          1,
        ]);
        expect(tab.heard.map(({ type }) => type)).to.eql(['ready', 'start']);
      });
    }
  }

  it('the snapshot says `playing` by the time that the host hears of the start', async () => {
    const tab = await openTab();
    tab.host.tell = () => tab.heard.push(tab.now.screen);
    await tab.open('trigame');
    expect(tab.heard.at(-1)).to.equal('playing');
  });

  it('leaving while a question or a set-up is open answers neither', async () => {
    const tab = await openTab({ hash: '#/trigame?mode=endless' });
    const { seed } = await begin(tab);
    await tab.open('trigame?seed=other');
    await tab.open('spot');
    expect(await tab.open('trigame')).to.include({ screen: 'playing', seed });
    expect(tab.shown).to.not.have.property('setUp');
  });
});
