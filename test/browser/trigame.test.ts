import { expect } from 'chai';
import { hint } from '../../src/logic/trigame/hint';
import { TriGame } from '../../src/logic/trigame/TriGame';
import { useArcade } from './support/arcade';
import { DESKTOP, SMALL } from './support/Player';
import { drawn, SPY_ON_PHASER } from './support/spies';

describe('TriGame', () => {
  const arcade = useArcade();
  const spying = (context) => context.addInitScript(SPY_ON_PHASER);

  it('can be won by following its hints, which are those of the rules', async () => {
    const player = await arcade.player(SMALL);
    const game = new TriGame(TriGame.deal({ mode: 'easy', seed: 'a', parameters: {} }));
    await player.open('trigame?seed=a');
    while (!game.outcome) {
      await player.key('h');
      const direction = (await player.page.getByText(/^Hint: /).textContent()).slice(6).toLowerCase();
      expect(direction).to.equal(hint(game));
      game.play(direction);
      await player.key(direction);
    }
    expect(await player.sees('results')).to.deep.include({ outcome: 'won', board: game.board });
  });

  it('marks pairs about to join, and draws the final board before the results', async () => {
    const player = await arcade.player(DESKTOP, spying);
    await player.open('trigame?board=Y,Y,R,R,R,R,R,R,R');
    expect(await drawn(player)).to.include('dot #ffd23f');
    await player.page.evaluate(`new MutationObserver(() => {
      if (!document.querySelector('dialog')) return;
      window.atResults ??= phaserGame.scene.getScene('game').board.list.filter(({ name }) => name.startsWith('R')).length;
    }).observe(document.body, { childList: true, subtree: true })`);
    await player.key('left');
    await player.sees('results');
    expect(await player.page.evaluate('atResults')).to.equal(8);
  });

  it('lights its window as the score grows, and darkens it again with an undo', async () => {
    const player = await arcade.player(DESKTOP, spying);
    const picture = () =>
      player.page.evaluate(`phaserGame.scene.getScene('game').board.getByName('window').canvas.toDataURL()`);
    await player.open('trigame?mode=endless&board=Y,Y,.,.,.,.,.,.,.', 'playing');
    const unlit = await picture();
    await player.key('left');
    await player.until(async () => (await picture()) !== unlit);
    await player.press('Undo');
    await player.until(async () => (await picture()) === unlit);
  });

  it('keeps its window and its host on the smallest phone', async () => {
    const player = await arcade.player({ viewport: { width: 320, height: 568 } }, spying);
    await player.open('trigame?seed=a', 'playing');
    expect(await drawn(player)).to.include.members(['window', 'pie', 'host rest']);
  });

  it('endless has an undo', async () => {
    const player = await arcade.player();
    const { board } = await player.open('trigame?mode=endless&board=TL,BR,.,.,.,.,.,.,.');
    await player.key('left');
    await player.press('Undo');
    expect(await player.snapshot()).to.deep.include({ board, score: 0 });
  });
});
