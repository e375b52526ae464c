import { expect } from 'chai';
import fc from 'fast-check';
import * as v from 'valibot';
import { MoveLog, PackedLogSchema } from '../../../src/logic/core/Replay';

describe('a packed log', () => {
  it('is written as its format says', () => {
    const packed = MoveLog.empty();
    const log = new MoveLog(packed);
    for (const [time, move] of [
      [120, 'left'],
      [210, { x: 1 }],
      [210, 'left'],
    ])
      log.add(time, move);
    expect(packed).to.eql({ moves: ['left', { x: 1 }], entries: '3cA2iB0A' });
  });

  it('gives back any entries, however often it is stored in between', () => {
    const steps = fc.array(fc.tuple(fc.nat(), fc.nat(99), fc.boolean()), { maxLength: 90, size: 'max' });
    const property = fc.property(steps, (all) => {
      let [packed, time] = [MoveLog.empty(), 0];
      let log = new MoveLog(packed);
      const entries = all.map(([wait, move, reloads]) => {
        if (reloads) log = new MoveLog((packed = v.parse(PackedLogSchema, packed)));
        log.add((time += wait), move);
        return [time, move];
      });
      expect(log.entries).to.eql(entries);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('is refused if it is cut in mid-entry, or names a move that it lacks', () => {
    expect(
      ['3cA', '3cA2', '3cB', '3c A'].map((entries) => v.is(PackedLogSchema, { moves: [1], entries })),
    ).to.eql([true, false, false, false]);
  });
});
