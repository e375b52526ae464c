import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';
import sharp from 'sharp';
import { chromiumOptions } from '../../tools/chromium';
import { chase } from '../../tools/package/videos/clips/maze';
import { film } from '../../tools/package/videos/film';

describe('filming a replay', () => {
  let browser;
  before(async () => (browser = await chromium.launch(chromiumOptions())));
  after(() => browser.close());

  it('gives the maze each key on its tick, and stops if the page strays', async () => {
    const names = fs.readdirSync('dist', { recursive: true }).filter((name) => path.extname(name));
    const files = Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join('dist', name))]));
    const framesOf = async (take) => {
      const [frames, clip] = [[], { take: () => take, seconds: 0.1, after: 0 }];
      for await (const frame of film(browser, files, clip, { width: 480, height: 320, scale: 1.5 }, 30))
        frames.push(frame);
      return frames;
    };

    const take = chase(7, 'i', 3);
    const frames = await framesOf(take);
    expect(new Set(frames.map(String)).size).to.equal(3);
    expect(await sharp(frames[0]).metadata()).to.include({ width: 720, height: 480 });
    const error = await framesOf({ ...take, cues: take.cues.slice(0, 1) }).catch((thrown) => thrown);
    expect(error.message).to.include('The page strayed from the replay of #/maze?');
  });
});
