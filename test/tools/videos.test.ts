import { expect } from 'chai';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Session } from '../../src/logic/core/Session';
import { isTutorial, levelOf } from '../../src/logic/journey/levels';
import { PORTALS } from '../../tools/package/portals';
import { ticksIn } from '../../tools/package/videos/Clip';
import { encode } from '../../tools/package/videos/ffmpeg';
import { checkVideos } from '../../tools/package/videos/makeVideos';
import { COVER_SECONDS, programmeOf } from '../../tools/package/videos/programmes';
import { KITS } from '../kits';

const IDS = Object.keys(KITS);

describe('the preview videos', () => {
  for (const game of [undefined, ...IDS]) {
    describe(game ?? 'of the collection', () => {
      let clips;
      before(() => (clips = programmeOf(game).map((clip) => ({ ...clip, ...clip.take() }))));

      it('last 15 to 20 seconds', () => {
        expect(clips.reduce((sum, { seconds }) => sum + seconds, COVER_SECONDS)).to.be.within(15, 20);
      });

      it('show each game of the package, and no other', () => {
        expect([...new Set(clips.map((clip) => clip.game))]).to.have.members(game ? [game] : IDS);
      });

      it('are replays that the rules allow, past the tutorial, and long enough for their clips', () => {
        for (const { game, replay, rules, seconds, after } of clips) {
          const { definition, contentFor } = KITS[game];
          expect(Session.replay(definition, contentFor(replay.deal), replay).rules.state).to.eql(rules.state);
          expect(isTutorial(levelOf(replay.deal) ?? Infinity)).to.equal(false);
          expect(ticksIn(seconds - after)).to.be.within(1, replay.elapsed);
        }
      });

      it('end on three stars', () => {
        expect(clips.at(-1).rules).to.include({ outcome: 'won', stars: 3 });
      });
    });
  }
});

describe('--videos', () => {
  const { env } = process;
  let folder;

  /** Stands in for ffmpeg, which CI lacks. */
  function fakeFfmpeg(script) {
    process.env.FFMPEG = path.join(folder, 'ffmpeg');
    fs.writeFileSync(process.env.FFMPEG, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }

  beforeEach(() => {
    folder = fs.mkdtempSync(path.join(os.tmpdir(), 'pentarcade-videos-'));
    process.env = { ...env };
  });
  afterEach(() => {
    process.env = env;
    fs.rmSync(folder, { recursive: true });
  });

  it('says that ffmpeg is missing before it builds anything', () => {
    const command = ['--import=tsx', 'tools/package/main.ts', '--videos', '--out', folder];
    const { status, stderr } = spawnSync(process.execPath, command, {
      env: { ...env, FFMPEG: path.join(folder, 'none') },
    });
    expect(String(stderr)).to.match(/^--videos needs ffmpeg, and ".*none" could not be run.*FFMPEG/);
    expect([status, fs.readdirSync(folder)]).to.eql([1, []]);
  });

  it('names an ffmpeg without H.264, and a missing Chromium', () => {
    const check = () => checkVideos({ portals: PORTALS });
    fakeFfmpeg('echo mpeg4');
    expect(check).to.throw('needs an ffmpeg with libx264');
    fakeFfmpeg('echo libx264');
    process.env.CHROMIUM = path.join(folder, 'none');
    expect(check).to.throw(/Chromium was not found at .*none/);
  });

  it('refuses a portal that takes none', () => {
    const portals = PORTALS.filter(({ id }) => id === 'poki');
    expect(() => checkVideos({ portals })).to.throw('Only CrazyGames takes preview videos');
  });

  describe('writes', () => {
    const COPY = 'for last; do :; done; cat > "${last#file:}"';
    const written = (frames) => encode(frames, 30, path.join(folder, 'a video.mp4'));
    const failure = (frames) => written(frames).catch(({ message }) => message);

    async function* framesThen(error = undefined) {
      for (let frame = 0; frame < 4; frame++) yield Buffer.alloc(1e6);
      if (error) throw error;
    }

    it('every frame', async () => {
      fakeFfmpeg(COPY);
      await written(framesThen());
      expect(fs.statSync(path.join(folder, 'a video.mp4')).size).to.equal(4e6);
    });

    it('no file if the filming fails', async () => {
      fakeFfmpeg(COPY);
      expect(await failure(framesThen(new Error('The page strayed')))).to.equal('The page strayed');
      expect(fs.readdirSync(folder)).to.eql(['ffmpeg']);
    });

    it('ffmpeg’s own complaint if that fails', async () => {
      fakeFfmpeg('echo No space left >&2; exit 1');
      expect(await failure(framesThen())).to.match(/^ffmpeg could not write .*: No space left$/);
    });
  });
});
