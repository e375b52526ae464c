import { expect } from 'chai';
import { useArcade } from './support/arcade';
import { CALM, DESKTOP } from './support/Player';
import { drawn, SPY_ON_PHASER } from './support/spies';

describe('TriGame’s Review', () => {
  const arcade = useArcade();
  const spying = (context) => context.addInitScript(SPY_ON_PHASER);
  const shows = (player, name) => player.until(async () => (await drawn(player)).includes(name));
  const says = (player, text) => player.page.locator('.review').getByText(text).first().waitFor();

  async function review(player) {
    await player.key('Enter');
    await player.sees('results');
    await player.press('Review');
    await player.sees('review');
  }

  it('shows the slip in a daily that was given up, and lets it be won from there', async () => {
    const player = await arcade.player(CALM, spying);
    await player.open('trigame?daily=2026-12-01', 'playing');
    await player.key('up');
    await player.page.locator('.prompt', { hasText: 'Rocks stop the glass' }).waitFor();
    await player.press('Give up');
    await player.press('Give up');
    expect(await player.until(({ outcome }) => outcome)).to.include({ outcome: 'lost', stars: 0 });
    await review(player);
    await says(player, 'This move lost par');
    await shows(player, 'played trails');
    await shows(player, 'best');
    await player.press('Try from here');
    await player.sees('playing');
    for (const move of ['right', 'down', 'left', 'up', 'up']) await player.key(move);
    expect(await player.snapshot()).to.include({ outcome: 'won', score: 5 });
  });

  it('calls the coach’s grades an estimate, unveils a gem, and clears that away on a seek', async () => {
    const player = await arcade.player(DESKTOP, spying);
    await player.open('trigame?mode=gems&seed=a&board=R,R,TL,TL,TL,TL,TL,TL,TL', 'playing');
    await player.key('left');
    await player.until(async ({ outcome }) => {
      if (outcome) return true;
      for (const key of ['up', 'right', 'down', 'left', 'e']) await player.key(key);
    });
    await review(player);
    await says(player, 'estimate');
    await says(player, 'Played left.');
    await player.key('right');
    await shows(player, 'new G3');
    await player.key('left');
    expect(await drawn(player)).not.to.include('new G3');
    expect((await player.snapshot()).board[0]).to.equal('R R TL');
  });
});
