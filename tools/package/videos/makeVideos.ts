import { unzipSync } from 'fflate';
import fs from 'node:fs';
import path from 'node:path';
import { chromium, type Browser } from 'playwright-core';
import { drawCover } from '../../art/covers/cover';
import { chromiumOptions } from '../../chromium';
import type { Files } from '../build';
import { coverOf } from '../covers';
import { titleOf } from '../portalAbout';
import type { Order } from '../release';
import { checkFfmpeg, encode } from './ffmpeg';
import { film } from './film';
import type { Screen } from './HeldPage';
import { COVER_SECONDS, programmeOf } from './programmes';

const FRAMES_A_SECOND = 30;

/** 1920×1080 and 1080×1620. A window about half that size has figures and hosts that still show in a thumbnail. */
const SCREENS: readonly Screen[] = [
  { width: 960, height: 540, scale: 2 },
  { width: 480, height: 720, scale: 2.25 },
];

/** The one portal that takes videos. */
const PORTAL = 'crazygames';

async function* framesOf(
  browser: Browser,
  files: Files,
  game: string | undefined,
  screen: Screen,
): AsyncGenerator<Uint8Array> {
  const { width, height, scale } = screen;
  const cover = drawCover(coverOf(game), width * scale, height * scale, await titleOf(game, 'en'));
  const still = await cover.jpeg({ quality: 95 }).toBuffer();
  for (let frame = 0; frame < COVER_SECONDS * FRAMES_A_SECOND; frame++) yield still;
  for (const clip of programmeOf(game)) yield* film(browser, files, clip, screen, FRAMES_A_SECOND);
}

/** Throws if the videos could not be made, so that nobody waits for a build to hear it. */
export function checkVideos({ portals, game }: Order): void {
  if (!portals.some(({ id }) => id === PORTAL))
    throw new Error(`Only CrazyGames takes preview videos. Use --portal ${PORTAL}, or leave out --videos.`);
  programmeOf(game);
  coverOf(game);
  checkFfmpeg();
  const { executablePath = '' } = chromiumOptions();
  if (!fs.existsSync(executablePath))
    throw new Error(`Chromium was not found at ${executablePath}. Install it, or set CHROMIUM to its path.`);
}

/** Records two videos from the zip that `release` has written for this order, and says a line before and after each. */
export async function makeVideos({ folder, game }: Order, say: (line: string) => void): Promise<void> {
  const stem = path.join(folder, ['pentarcade', game, PORTAL].filter(Boolean).join('-'));
  const files = unzipSync(fs.readFileSync(`${stem}.zip`));
  const browser = await chromium.launch(chromiumOptions());
  try {
    for (const screen of SCREENS) {
      const size = `${screen.width * screen.scale}x${screen.height * screen.scale}`;
      const file = `${stem}-video-${size}.mp4`;
      say(`Recording at ${size}, which can take a few minutes`);
      await encode(framesOf(browser, files, game, screen), FRAMES_A_SECOND, file);
      say(`${file}  ${Math.round(fs.statSync(file).size / 1000)} kB`);
    }
  } finally {
    await browser.close();
  }
}
