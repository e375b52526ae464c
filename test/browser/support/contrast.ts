// Contrast against the pixels that are really behind each line of text, which axe cannot see through a picture.
import fs from 'node:fs';
import sharp from 'sharp';
import { spyOnCanvasText } from './boards';

const LIST_INKS = fs.readFileSync(new URL('inks.js', import.meta.url), 'utf8');
/** A speck of scenery behind a line does not make it hard to read. */
const SPECKS = 0.05;

const HIDE_TEXT = `window.hidesLettering = true;
addEventListener('DOMContentLoaded', () => (document.documentElement.style.webkitTextFillColor = 'transparent'));`;

export async function hideText(context) {
  await spyOnCanvasText(context);
  await context.addInitScript(HIDE_TEXT);
}

const linear = (channel) => (channel <= 10.31 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4);
const luminance = ([red, green, blue]) =>
  0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);

function contrast(ink, ground) {
  const seen = [0, 1, 2].map((index) => ink[index] * ink[3] + ground[index] * (1 - ink[3]));
  const [one, other] = [luminance(seen) + 0.05, luminance(ground) + 0.05];
  return Math.max(one / other, other / one);
}

const cameras = new WeakMap();

/** Playwright's own screenshot spends its time on making the file small. */
async function quickScreenshot(page) {
  if (!cameras.has(page)) cameras.set(page, await page.context().newCDPSession(page));
  const { data } = await cameras.get(page).send('Page.captureScreenshot', { optimizeForSpeed: true });
  return Buffer.from(data, 'base64');
}

const lookOf = ({ box, ink }) => JSON.stringify([box, ink]);

/** Each line's contrast and the least that AA asks of it, on a page with `hideText` and a pixel ratio of 1. */
export async function measureContrast(page) {
  const before = new Set((await page.evaluate(LIST_INKS)).map(lookOf));
  const screenshot = await quickScreenshot(page);
  // A line that came, went or faded meanwhile is not the one in the screenshot.
  const inks = (await page.evaluate(LIST_INKS)).filter((line) => before.has(lookOf(line)));
  const { data, info } = await sharp(screenshot).raw().toBuffer({ resolveWithObject: true });
  return inks.flatMap(({ words, box, ink, ground, isLarge }) => {
    const ratios = [];
    for (let y = Math.max(0, Math.ceil(box.top)); y < Math.min(info.height, box.bottom - 1); y++)
      for (let x = Math.max(0, Math.ceil(box.left)); x < Math.min(info.width, box.right - 1); x++)
        ratios.push(contrast(ink, ground ?? data.subarray((y * info.width + x) * info.channels)));
    const ratio = ratios.sort((one, other) => one - other)[Math.floor(ratios.length * SPECKS)];
    return ratio === undefined ? [] : { words, ratio, least: isLarge ? 3 : 4.5 };
  });
}

export async function faintText(page) {
  const faint = (await measureContrast(page)).filter(({ ratio, least }) => ratio < least);
  return faint.map(({ words, ratio }) => `faint, at ${ratio.toFixed(2)}: ${words.trim()}`);
}
