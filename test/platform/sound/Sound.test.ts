import { expect } from 'chai';
import * as v from 'valibot';
import { SettingsSchema } from '../../../src/logic/records/settings';
import { CUE_LEVELS } from '../../../src/platform/sound/cues';
import { bake } from '../../../src/platform/sound/bake';
import { block } from '../../../src/platform/sound/instruments';
import { PLAIN_EFFECTS } from '../../../src/platform/sound/plainEffects';
import { Sound } from '../../../src/platform/sound/Sound';
import { FakeAudioElement, FakeContext, useFakeBrowser } from './fakeAudio';

const settings = (changes = {}) => v.parse(SettingsSchema, changes);
const SONG_FILE = new Blob([], { type: 'audio/mpeg' });

/** Its music is one note, two octaves above its instrument's root, where no song goes. */
const WORLD = {
  music: {
    beatsPerMinute: 120,
    beatsPerBar: 1,
    stepsPerBeat: 1,
    swing: 0,
    chords: ['G7'],
    tracks: [{ instrument: block, level: 1, bars: ['1'] }],
  },
  effects: { coin: [[block, 1, 0.1, 'C4 C4 C4']] },
};
const playsWorld = ({ notes }) =>
  notes.some((note) => note.playbackRate.value === 4 && note.outputs[0].outputs[0].loudness > 0);

/** The cues of these tests differ in length. */
const CUE_NAMES = new Map([
  ...['coin', 'move', 'win'].map((cue) => [
    bake({ effect: PLAIN_EFFECTS[cue], decibels: CUE_LEVELS[cue] }).length,
    cue,
  ]),
  [bake({ effect: WORLD.effects.coin, decibels: 0 }).length, 'the world’s coin'],
]);
const heard = ({ cues }) => cues.map(({ length }) => CUE_NAMES.get(length));

describe('Sound', () => {
  const browser = useFakeBrowser();

  function create(changes = {}) {
    const sound = new Sound();
    sound.configure(settings({ music: false, ...changes }));
    return sound;
  }

  async function started(changes = {}) {
    const sound = create(changes);
    browser.gesture();
    await browser.wait();
    return { sound, context: FakeContext.made[0] };
  }

  it('is heard again after iOS has had it in the background, and stays silent if it was', async () => {
    const { sound, context } = await started();
    context.stuck = true;
    browser.comeBack();
    await browser.wait(200);
    sound.play('coin');
    expect(heard(context)).to.eql(['coin']);
    sound.setSilenced(true);
    browser.comeBack();
    await browser.wait(200);
    expect(context.state).to.equal('suspended');
  });

  /** The songs arrive by `import()`, which takes real time. */
  async function songsLoaded() {
    await browser.wait(300);
    await import('../../../src/platform/sound/songs');
    await import('../../../src/platform/sound/songs');
    await browser.wait(1000);
  }

  it('makes no context before a gesture, and only one after', () => {
    const sound = create();
    sound.play('coin');
    expect(FakeContext.made).to.be.empty;
    browser.gesture();
    sound.notifyGesture();
    expect(FakeContext.made).to.have.length(1);
  });

  it('is harmless where there is no Web Audio', async () => {
    delete globalThis.AudioContext;
    delete globalThis.AudioBuffer;
    const { sound } = await started({ music: true });
    sound.preload('click');
    sound.setWorld(WORLD);
    sound.bakeAhead();
    await browser.wait(500);
    sound.play('win');
    sound.setSilenced(true);
    sound.setSilenced(false);
    expect(await sound.useOwnSong(SONG_FILE)).to.equal(false);
  });

  it('replaces a cue with itself, and leaves other cues sounding', async () => {
    const { sound, context } = await started();
    sound.play('move');
    for (let count = 0; count < 50; count++) sound.play('coin');
    expect(heard(context)).to.deep.equal(['move', 'coin']);
    expect(context.started.filter((source) => source.stopTime === undefined)).to.have.length(2);
  });

  it('raises a cue by semitones', async () => {
    const { sound, context } = await started();
    sound.play('coin', 12);
    expect(context.started[0].playbackRate.value).to.equal(2);
  });

  it('resumes at the next gesture after an interruption', async () => {
    const { context } = await started();
    context.state = 'interrupted';
    browser.gesture();
    await browser.wait();
    expect(context.state).to.equal('running');
  });

  it('plays the cue of the first gesture, while the audio is still starting', async () => {
    const sound = create();
    browser.gesture();
    sound.play('move');
    await browser.wait();
    expect(heard(FakeContext.made[0])).to.deep.equal(['move']);
  });

  it('drops a cue that would come late', async () => {
    const sound = create();
    sound.play('move');
    await browser.wait(300);
    browser.gesture();
    await browser.wait();
    expect(heard(FakeContext.made[0])).to.be.empty;
  });

  describe('in a world', () => {
    it('plays its cues, and the plain ones for the rest and afterwards', async () => {
      const { sound, context } = await started();
      sound.setWorld(WORLD);
      sound.play('move');
      sound.play('coin');
      expect(heard(context)).to.deep.equal(['move', 'the world’s coin']);
      sound.setWorld();
      sound.play('coin');
      expect(heard(context)).to.deep.equal(['move', 'coin']);
    });

    it('plays its music until it is left, and does not start it again for the same world', async () => {
      const { sound, context } = await started({ music: true });
      await songsLoaded();
      sound.setWorld(WORLD);
      expect(context.playsLoop, 'the menu’s song').to.equal(false);
      await browser.wait(1000);
      sound.setWorld(WORLD);
      expect(playsWorld(context)).to.equal(true);
      sound.setWorld();
      await songsLoaded();
      expect([playsWorld(context), context.playsLoop]).to.deep.equal([false, true]);
    });

    it('has no music while its game loads', async () => {
      const { sound, context } = await started({ music: true });
      sound.setWorld({});
      await songsLoaded();
      expect(context.notes).to.be.empty;
    });

    for (const choice of [{ song: 'night' }, { song: 'meadow', gameMusic: false }]) {
      it(`carries on with ${choice.song}, if that was chosen`, async () => {
        const { sound, context } = await started({ music: true, ...choice });
        await songsLoaded();
        sound.setWorld(WORLD);
        expect(context.playsLoop).to.equal(true);
        await browser.wait(1000);
        expect(playsWorld(context)).to.equal(false);
      });
    }
  });

  describe('the winning sound', () => {
    it('waits until the browser lets the context run', async () => {
      FakeContext.refusesToResume = true;
      const { sound, context } = await started();
      sound.play('win');
      sound.play('coin');
      await browser.wait(5000);
      FakeContext.refusesToResume = false;
      browser.gesture();
      await browser.wait();
      expect(heard(context)).to.deep.equal(['win']);
    });

    for (const when of ['before', 'during']) {
      it(`is heard after a silence, if asked for ${when} it`, async () => {
        const { sound, context } = await started();
        const play = () => ['coin', 'win'].forEach((cue) => sound.play(cue));
        if (when === 'before') play();
        sound.setSilenced(true);
        if (when === 'during') play();
        expect(heard(context)).to.be.empty;
        await browser.wait();
        sound.setSilenced(false);
        await browser.wait();
        expect(heard(context)).to.deep.equal(['win']);
      });
    }
  });

  describe('switches', () => {
    it('mute stops everything, and saves up no cue', async () => {
      const { sound, context } = await started({ music: true });
      await songsLoaded();
      sound.play('move');
      sound.configure(settings({ muted: true }));
      sound.play('win');
      expect([heard(context), context.playsLoop]).to.deep.equal([[], false]);
      await browser.wait();
      expect(context.state).to.equal('suspended');
      sound.configure(settings());
      await browser.wait();
      expect([heard(context), context.playsLoop]).to.deep.equal([[], true]);
    });

    it('effects and music switch apart', async () => {
      const { sound, context } = await started({ music: true, effects: false });
      await songsLoaded();
      sound.play('coin');
      expect([heard(context), context.playsLoop]).to.deep.equal([[], true]);
      sound.configure(settings({ music: false }));
      sound.play('coin');
      expect([heard(context), context.playsLoop]).to.deep.equal([['coin'], false]);
    });

    it('half the volume is a quarter of the gain', async () => {
      const { sound, context } = await started({ effectsVolume: 1 });
      sound.play('coin');
      const full = context.started[0].loudness;
      sound.configure(settings({ music: false, effectsVolume: 0.5 }));
      expect(context.started[0].loudness).to.equal(full / 4);
    });

    it('silence holds the music in its place, whatever gestures come', async () => {
      const { sound, context } = await started({ music: true });
      await songsLoaded();
      sound.setSilenced(true);
      await browser.wait(500);
      const booked = context.notes.length;
      browser.gesture();
      await browser.wait(5000);
      expect([context.state, context.notes.length]).to.deep.equal(['suspended', booked]);
      sound.setSilenced(false);
      await browser.wait(1000);
      expect(context.playsLoop).to.equal(true);
      expect(context.notes.length).to.be.above(booked);
    });

    it('a silence that ends at once leaves the sound on', async () => {
      const { sound, context } = await started();
      sound.setSilenced(true);
      sound.setSilenced(false);
      await browser.wait();
      expect(context.state).to.equal('running');
    });
  });

  describe("the player's own song", () => {
    async function playingOwn() {
      const { sound, context } = await started({ music: true, song: 'own' });
      await songsLoaded();
      expect(context.playsLoop, 'the first song, until there is a file').to.equal(true);
      expect(await sound.useOwnSong(SONG_FILE)).to.equal(true);
      return { sound, context, element: FakeAudioElement.made[0] };
    }

    it('takes the place of the loop, at the volume of the music', async () => {
      const { context, element } = await playingOwn();
      expect([context.playsLoop, element.paused, element.node.loudness]).to.deep.equal([false, false, 0.25]);
    });

    it('pauses for a silence', async () => {
      const { sound, element } = await playingOwn();
      sound.setSilenced(true);
      expect(element.paused).to.equal(true);
      sound.setSilenced(false);
      expect(element.paused).to.equal(false);
    });

    it('carries on when an unplayable file is offered', async () => {
      const { sound, element } = await playingOwn();
      expect(await sound.useOwnSong(new Blob(['text']))).to.equal(false);
      expect(element.paused).to.equal(false);
    });

    it('gives way to the first song if it turns out to be damaged', async () => {
      const { context, element } = await playingOwn();
      element.fail();
      await songsLoaded();
      expect(context.playsLoop).to.equal(true);
    });
  });
});
