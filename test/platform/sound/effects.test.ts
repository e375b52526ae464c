import { expect } from 'chai';
import { CueBank } from '../../../src/platform/sound/CueBank';
import { CUE_LEVELS } from '../../../src/platform/sound/cues';
import { bake } from '../../../src/platform/sound/bake';
import { startBaker } from '../../../src/platform/sound/startBaker';
import { SAMPLE_RATE, synthesize } from '../../../src/platform/sound/synth';
import { SOUND_SETS } from '../../../tools/bench/audioSets';
import { useFakeBrowser } from './fakeAudio';

const SINE = { root: 69, attack: 0.001, release: 0.01, overtones: [[1, 1, 1]] };
const peakOf = (samples) => samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

function hertzOf(samples, from, seconds) {
  const part = samples.subarray(from * SAMPLE_RATE, (from + seconds) * SAMPLE_RATE);
  return part.filter((value, index) => value >= 0 && part[index - 1] < 0).length / seconds;
}

describe('a synthesized note', () => {
  it('is in tune', () => {
    expect(hertzOf(synthesize(SINE, 81), 0, 1)).to.be.closeTo(880, 1);
  });

  it('slides to its pitch', () => {
    const note = synthesize({ ...SINE, slide: [-12, 0.1] }, 69);
    expect(hertzOf(note, 0, 0.05)).to.be.below(280);
    expect(hertzOf(note, 1, 1)).to.be.closeTo(440, 1);
  });

  it('dies away once it is let go', () => {
    expect(synthesize(SINE, 69, 0.1).length / SAMPLE_RATE).to.be.closeTo(0.16, 0.001);
  });
});

describe('an effect', () => {
  it('is as loud as asked, whatever its lines say', () => {
    for (const level of [0.1, 5])
      expect(peakOf(bake({ effect: [[SINE, level, 0.2, 'A4']], decibels: -23 }))).to.be.closeTo(0.1, 0.01);
  });

  for (const [name, { effects }] of Object.entries(SOUND_SETS)) {
    it(`over ${name} is prompt, short and unclipped, and begins and ends in silence`, () => {
      for (const [cue, effect] of Object.entries(effects)) {
        const samples = bake({ effect, decibels: CUE_LEVELS[cue] });
        const peak = peakOf(samples);
        expect(peak, cue).to.be.within(0.03, 0.501);
        expect(peakOf(samples.subarray(0, SAMPLE_RATE * 0.03)), cue).to.be.above(peak / 30);
        expect(samples.length / SAMPLE_RATE, cue).to.be.below(4);
        expect(peakOf([samples[0], samples.at(-1)]), cue).to.be.below(0.001);
      }
    });
  }
});

describe('baking ahead', () => {
  const browser = useFakeBrowser();

  it('leaves nothing to make when a cue is played, and a cue that is wanted sooner is whole', async () => {
    let notesMade = 0;
    const counted = Object.defineProperty({ ...SINE }, 'attack', { get: () => (notesMade++, SINE.attack) });
    const bank = new CueBank({ good: [[counted, 1, 0.1, 'A4 C5 E5']], bad: [[counted, 1, 0.1, 'A4 E4']] });
    const whole = (cue, row) => bake({ effect: [[SINE, 1, 0.1, row]], decibels: CUE_LEVELS[cue] });
    bank.bakeAhead(startBaker());
    expect(notesMade).to.equal(0);
    expect(bank.get('good').getChannelData(0)).to.eql(whole('good', 'A4 C5 E5'));
    await browser.wait(1000);
    notesMade = 0;
    expect(bank.get('bad').getChannelData(0)).to.eql(whole('bad', 'A4 E4'));
    expect(notesMade).to.equal(0);
  });
});
