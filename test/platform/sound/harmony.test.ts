// What can be told of the music without ears: no wrong notes, and a form that is long and varied.
import { expect } from 'chai';
import { loopSeconds, readNotes, readRow } from '../../../src/platform/sound/score';
import { SOUND_SETS } from '../../../tools/bench/audioSets';

/** Each world's piece, and the notes of its key. A minor key has its leading note too. */
const KEYS = {
  waltz: 'D E F G A Bb C C#',
  gavotte: 'Bb C D Eb F G A',
  prisms: 'A B C# D# E F# G#',
  nocturne: 'E F# G A B C D D#',
  catnap: 'C D E F G A B',
};

const pitchesOf = (row) => readRow(row.split(' '), 0).map(({ pitch }) => pitch);
const among = (pitches, pitch) => pitches.some((each) => each % 12 === pitch % 12);

for (const [name, key] of Object.entries(KEYS)) {
  describe(`the piece ${name}`, () => {
    const { music: score } = SOUND_SETS[name];
    const scale = pitchesOf(key.replace(/\S+/g, '$&4'));
    const stepsPerBar = score.beatsPerBar * score.stepsPerBeat;
    const barOf = ({ step }) => Math.floor(step / stepsPerBar);
    const chordOf = (note) => pitchesOf(score.chords[barOf(note)]);
    const isDrum = ({ bars }) => bars.some((bar) => /[xo]/.test(bar));
    const notes = readNotes(score).filter(({ track }) => !isDrum(score.tracks[track]));
    const places = (wrong) =>
      wrong.map((note) => `track ${note.track}, bar ${barOf(note) + 1}, step ${note.step % stepsPerBar}`);

    it('has only notes of the key or the chord, and short ones that lean on the next', () => {
      const leans = ({ track, step, steps, pitch }) =>
        steps === 1 &&
        notes.some((next) => next.track === track && next.step === step + 1 && next.pitch === pitch + 1);
      const wrong = notes.filter((note) => !among([...scale, ...chordOf(note)], note.pitch) && !leans(note));
      expect(places(wrong)).to.eql([]);
    });

    it('begins no bar, and holds no note, a semitone above its chord', () => {
      const stressed = notes.filter(
        ({ step, steps }) => step % stepsPerBar === 0 || steps > score.stepsPerBeat,
      );
      const grates = (note) => !among(chordOf(note), note.pitch) && among(chordOf(note), note.pitch - 1);
      expect(places(stressed.filter(grates))).to.eql([]);
    });

    it('lasts a minute, and rests its first voice for a section of at least eight bars', () => {
      expect(loopSeconds(score)).to.be.at.least(60);
      const played = score.tracks[0].bars.map((bar) => (bar ? 'x' : '.')).join('');
      expect(played).to.match(/^x{8,}\.{8}/);
    });
  });
}
