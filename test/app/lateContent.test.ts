import { expect } from 'chai';
import { problem } from '../../src/logic/core/Problem';
import { KITS } from '../kits';
import { openTab } from './arcade';

const ROUTE = 'anagram?seed=a&letters=CAULXXXXX';

/** Anagram, with a late part that comes or fails when the test says so. */
async function openWithLatePart() {
  const late = {
    missing: true,
    contentWithout: async (deal) => KITS.anagram.contentFor(deal),
    isMissing: () => late.missing,
    isNeededFor: ({ type }) => type === 'submit',
    load: () =>
      new Promise((resolve, reject) => {
        late.come = () => resolve((late.missing = false));
        late.fail = () => reject(problem('download', { file: 'words.bin' }));
      }),
  };
  const tab = await openTab({ hash: `#/${ROUTE}`, before: { late } });
  for (const letter of 'CAUL') await tab.move({ type: 'letter', letter });
  return { tab, late };
}

describe('the flow: content that comes late', () => {
  it('the board takes moves without it, and the clock starts when it has come', async () => {
    const { tab, late } = await openWithLatePart();
    const { secondsLeft, board, screen } = tab.now;
    expect([screen, board[1]]).to.eql(['playing', 'CAUL']);
    expect((await tab.wait(2000)).secondsLeft).to.equal(secondsLeft);
    expect(tab.shown.loading).to.equal(undefined);
    await tab.do(late.come);
    expect((await tab.wait(2000)).secondsLeft).to.equal(secondsLeft - 2);
  });

  it('a move that needs it waits behind the bar, and so do the moves after that one', async () => {
    const { tab, late } = await openWithLatePart();
    await tab.move({ type: 'submit' });
    await tab.move({ type: 'takeBack' });
    expect([tab.now.score, tab.now.board[1], tab.shown.loading]).to.eql([0, 'CAUL', true]);
    await tab.do(late.come);
    expect([tab.now.score, tab.shown.loading]).to.eql([4, undefined]);
  });

  it('the bar covers a board whose clock has stood still for four seconds', async () => {
    const { tab } = await openWithLatePart();
    await tab.wait(4000);
    expect(tab.shown.loading).to.equal(true);
  });

  it('a failure is named, and after Try again the move that waited counts', async () => {
    const { tab, late } = await openWithLatePart();
    await tab.move({ type: 'submit' });
    await tab.do(late.fail);
    expect(tab.dialog('ask').message).to.contain('words.bin');
    await tab.answer('Try again');
    expect((await tab.do(late.come)).score).to.equal(4);
  });

  it('giving up leads to the menu, and keeps the game', async () => {
    const { tab, late } = await openWithLatePart();
    await tab.do(late.fail);
    expect((await tab.answer('Menu')).screen).to.equal('menu');
    late.missing = false;
    await tab.open(ROUTE);
    expect((await tab.closeDialog()).board[1]).to.equal('CAUL');
  });
});
