import { expect } from 'chai';
import { Session } from '../../src/logic/core/Session';
import { OPPOSITE } from '../../src/logic/geometry/direction';
import { levelContest } from '../../src/logic/records/replays';
import { copy, KITS, TESTED } from '../kits';
import { exportFrom, importInto } from '../logic/records/sample';
import { FINALE_MILLISECONDS, openTab } from './arcade';
import { begin, finish } from './playing';

const keptIn = (tab, game) => tab.services.records.keptReplays(game);

describe('the flow: kept replays', () => {
  for (const game of TESTED)
    it(`keeps ${game.id}’s last game, which replays to its end, and in a backup too`, async () => {
      const tab = await openTab({ hash: `#/${game.id}?mode=${game.modes[0].id}` });
      await begin(tab);
      const { result } = await finish(tab);
      const other = await openTab();
      await importInto(other.storage, await exportFrom(tab.storage));
      const kept = await keptIn(other, game);
      expect(kept.last.id).to.equal(result.id);
      const { rules } = Session.replay(game.definition, tab.session.content, kept.replayOf(result.id));
      expect(copy(rules.state)).to.eql(copy(tab.session.rules.state));
    });

  it('keeps the game in first place, and not a better one that was unranked', async () => {
    const tab = await openTab({ hash: '#/taquin?mode=3x3' });
    const ids = [];
    for (const [milliseconds, isHelped] of [[3000], [2000], [4000], [100, true]]) {
      await begin(tab);
      if (isHelped) tab.session.takeHint();
      await tab.wait(milliseconds);
      ids.push((await finish(tab)).result.id);
      await tab.goOn('Play Again');
    }
    const kept = await keptIn(tab, KITS.taquin);
    expect(ids.map((id) => kept.has(id))).to.eql([false, true, false, true]);
    expect(kept.bestOf('3x3').id).to.equal((await tab.services.records.best(KITS.taquin, '3x3')).id);
  });

  it('keeps a level’s win with the fewest moves, however slow', async () => {
    const { taquin } = KITS;
    const tab = await openTab({ hash: '#/taquin?level=12' });
    const ids = [];
    for (const wastes of [true, false, true]) {
      const [first, ...rest] = taquin.solutionOf(tab.session.content.level, tab.session.rules);
      for (const move of wastes ? [first, OPPOSITE[first], first] : [first]) await tab.move(move);
      await tab.wait(wastes ? 100 : 5000);
      for (const move of rest) await tab.move(move);
      await tab.wait(FINALE_MILLISECONDS);
      ids.push(tab.dialog('results').result.id);
      await tab.goOn('Play again');
    }
    expect((await keptIn(tab, taquin)).bestOf(levelContest(12)).id).to.equal(ids[1]);
  });
});
