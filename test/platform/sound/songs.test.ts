import { expect } from 'chai';
import { bell } from '../../../src/platform/sound/instruments';
import { loopSeconds, readNotes } from '../../../src/platform/sound/score';
import { LEAD_IN_SECONDS, Sequencer } from '../../../src/platform/sound/Sequencer';
import { SOUND_SETS } from '../../../tools/bench/audioSets';
import { FakeContext, useFakeBrowser } from './fakeAudio';

const scoreOf = (bar, swing = 0) => ({
  beatsPerMinute: 30,
  beatsPerBar: 2,
  stepsPerBeat: 2,
  swing,
  chords: ['C2 G2 E4', 'A2 E3 C4'],
  tracks: [{ instrument: bell, level: 1, bars: [bar] }],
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

  it('joins pitches, moves a track by octaves, and leaves an empty bar silent', () => {
    const tracks = [{ instrument: bell, level: 1, octaves: 1, bars: ['', 'C4+E4 - . .'] }];
    expect(read({ ...scoreOf(''), tracks })).to.deep.equal(['4 2 72', '4 2 76']);
  });

  it('names a misspelt pitch', () => {
    expect(() => readNotes(scoreOf('H4 . . .'))).to.throw('H4');
  });
});

for (const [name, { music: score }] of Object.entries(SOUND_SETS)) {
  describe(`the song ${name}`, () => {
    useFakeBrowser();

    it('fills whole bars on every track', () => {
      for (const [track, { bars }] of score.tracks.entries()) {
        expect(score.chords.length % bars.length, `track ${track}`).to.equal(0);
        for (const bar of bars.filter(Boolean))
          expect(bar.split(/ +/), bar).to.have.length(score.beatsPerBar * score.stepsPerBeat);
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
      sequencer.topUp();
      context.started = [];
      context.currentTime = 100;
      sequencer.topUp();
      expect(Math.min(...context.notes.map((note) => note.startTime))).to.be.within(100, 101);
    });
  });
}
