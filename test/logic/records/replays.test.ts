import { expect } from 'chai';
import { Random } from '../../../src/logic/core/Random';
import { KeptReplays, mergeReplays, REPLAY_CHARACTERS } from '../../../src/logic/records/replays';

const deal = { mode: '3x3', seed: 'a', parameters: {}, atOnce: true };
const kept = (endedAt, contest, cost = 0, moves = 1) => ({
  id: `at${endedAt}`,
  endedAt,
  contest,
  standing: [0, cost],
  game: { deal, log: { moves: ['left'], entries: '1A'.repeat(moves) }, elapsed: moves },
});
const filed = (...games) => games.reduce((all, game) => mergeReplays(all, [game]), undefined);
const watchable = (all) => all.filter(({ game }) => game).map(({ id }) => id);

describe('kept replays', () => {
  it('are the last game and the best of each contest, the earlier of equals', () => {
    const all = filed(
      kept(1, 'a', 5),
      kept(2, 'a', 4),
      kept(3, 'b', 9),
      kept(4, 'a', 4),
      kept(5),
      kept(6, 'a', 7),
    );
    expect(watchable(all)).to.eql(['at6', 'at3', 'at2']);
    const replays = new KeptReplays(all);
    expect([replays.last.id, replays.bestOf('a').id, replays.bestOf('c')]).to.eql(['at6', 'at2', undefined]);
    expect(replays.replayOf('at2')).to.eql({ deal, log: [[1, 'left']], elapsed: 1 });
    expect([replays.has('at1'), replays.replayOf('at1')]).to.eql([false, undefined]);
  });

  it('give way oldest first, and a worse game does not then pass for the best', () => {
    const long = REPLAY_CHARACTERS / 5;
    const all = filed(kept(1, 'a', 1, long), kept(2, 'b', 1, long), kept(3, 'c', 1, long), kept(4, 'a', 2));
    expect(watchable(all)).to.eql(['at4', 'at3', 'at2']);
    expect(new KeptReplays(all).bestOf('a')).to.equal(undefined);
  });

  it('lose nothing to a game that is too long by itself', () => {
    const all = filed(kept(1, 'a'), kept(2, 'b', 0, REPLAY_CHARACTERS));
    expect([watchable(all), new KeptReplays(all).last]).to.eql([['at1'], undefined]);
  });

  it('stay within their room, and merging twice equals merging once', () => {
    const random = Random.stream('replays', 'merges');
    const any = () =>
      kept(random.below(1e9), ['a', 'b', 'c', 'd'][random.below(5)], random.below(4), random.below(25_000));
    const device = () => filed(...Array.from({ length: 1 + random.below(8) }, any));
    for (let count = 0; count < 100; count++) {
      const theirs = device();
      const once = mergeReplays(device(), theirs);
      expect(mergeReplays(once, theirs)).to.eql(once);
      expect(once.map(({ game }) => JSON.stringify(game) ?? '').join('').length).to.be.at.most(
        REPLAY_CHARACTERS,
      );
    }
  });
});
