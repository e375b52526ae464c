import { chromium } from 'playwright-core';
import { chromiumOptions } from '../chromium';
import type { Files } from './build';
import type { Moment } from './moments';
import type { StoreLanguage } from './portals';
import { ticksIn, type Cue } from './videos/Clip';
import { millisecondsAt, routeOf, UNFILMED_TICKS } from './videos/film';
import { Hand } from './videos/Hand';
import { HeldPage, type Screen } from './videos/HeldPage';

/** Yandex asks for 16:9 and 9:16, with a long side of 1280 to 2560 pixels. */
const SCREENS: Record<string, Screen> = {
  landscape: { width: 1280, height: 720, scale: 1.5 },
  portrait: { width: 405, height: 720, scale: 2 },
};

/** Gives each cue in the middle of its tick, and then lets `seconds` pass. */
async function play(held: HeldPage, cues: Cue[], seconds: number): Promise<void> {
  const hand = new Hand(held.page, await held.snapshot(), cues);
  const reach = (tick: number): Promise<void> => held.reach(millisecondsAt(tick));
  const end = Math.max(...cues.map(({ time }) => time)) + ticksIn(seconds);
  for (let tick = end % UNFILMED_TICKS; tick <= end; tick += UNFILMED_TICKS) {
    for (const cue of hand.dueBy(tick)) {
      await reach(cue.time);
      await hand.perform(cue);
    }
    await reach(tick);
    await held.draw();
  }
}

/** JPEGs of a package in play, by the end of their file names. */
export async function takeScreenshots(
  files: Files,
  languages: readonly StoreLanguage[],
  moments: readonly Moment[],
): Promise<Files> {
  const browser = await chromium.launch(chromiumOptions());
  const screenshots: Files = {};
  try {
    for (const [index, { take, moves, seconds }] of moments.entries()) {
      const taken = take();
      for (const language of languages) {
        const route = routeOf(taken, language);
        for (const [orientation, screen] of Object.entries(SCREENS)) {
          const held = await HeldPage.open(browser, files, screen, route);
          await play(held, taken.cues.slice(0, moves), seconds);
          const { screen: shown } = await held.snapshot();
          if (shown !== 'playing')
            throw new Error(`${route} is not in play for its screenshot, but ${shown}`);
          screenshots[`screenshot-${language}-${orientation}-${index + 1}.jpg`] = await held.photograph();
          await held.page.close();
        }
      }
    }
    return screenshots;
  } finally {
    await browser.close();
  }
}
