import { expect } from 'chai';
import { loopSeconds, readNotes } from '../../../src/platform/sound/score';
import { LEAD_IN_SECONDS, Sequencer } from '../../../src/platform/sound/Sequencer';
import { SCORES } from '../../../src/platform/sound/songs';
import { FakeContext } from './fakeAudio';

const scoreOf = (bar, swing = 0) => ({
  beatsPerMinute: 30,
  beatsPerBar: 2,
  swing,
  chords: ['C2 G2 E4', 'A2 E3 C4'],
  tracks: [{ instrument: 'bell', level: 1, bars: [bar] }],
});
const read = (score) =>
  readNotes(score).map(({ start, seconds, pitch }) => [start, seconds, pitch].join(' '));

describe('a score', () => {
  it('has pitches, holds and rests, and repeats its bars', () => {
    expect(read(scoreOf('F#4 - . Bb3'))).to.deep.equal(['0 2 66', '3 1 58', '4 2 66', '7 1 58']);
  });

  it("picks digits from each bar's chord, and swings the off-beats", () => {
    expect(read(scoreOf('. 13 . .', 0.5))).to.deep.equal(['1.5 1 36', '1.5 1 64', '5.5 1 45', '5.5 1 60']);
  });

  it('names a misspelt pitch', () => {
    expect(() => readNotes(scoreOf('H4 . . .'))).to.throw('H4');
  });
});

for (const [name, score] of Object.entries(SCORES)) {
  describe(`the song ${name}`, () => {
    it('fills whole bars on every track', () => {
      for (const { instrument, bars } of score.tracks) {
        expect(score.chords.length % bars.length, instrument).to.equal(0);
        for (const bar of bars) expect(bar.split(/ +/), bar).to.have.length(score.beatsPerBar * 2);
      }
    });

    it('plays each note once a pass, with no drift between passes', () => {
      const context = new FakeContext();
      const sequencer = new Sequencer(score, context.destination);
      const notes = readNotes(score);
      for (; context.currentTime < loopSeconds(score) * 3; context.currentTime += 0.25) sequencer.topUp();
      notes.forEach(({ start }, index) => {
        const expected = LEAD_IN_SECONDS + loopSeconds(score) * 2 + start;
        expect(context.notes[notes.length * 2 + index].startTime).to.be.closeTo(expected, 1e-6);
      });
    });

    it('skips the notes that a stall made late', () => {
      const context = new FakeContext();
      const sequencer = new Sequencer(score, context.destination);
      context.currentTime = 100;
      sequencer.topUp();
      expect(Math.min(...context.notes.map((note) => note.startTime))).to.be.within(100, 101);
    });
  });
}
