// What is checked on every screen. Each resolves to the faults that it has found.
import AxeBuilder from '@axe-core/playwright';
import fs from 'node:fs';
import { resize, SIZES } from './boards';
import { faintText } from './contrast';

const script = (name) => fs.readFileSync(new URL(name, import.meta.url), 'utf8');
export const LIST_FAULTS = script('layoutFaults.js');
const FORCED_COLOURS = script('forcedColours.js');

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const USUAL = '1280x720';
/** A window of 1280×1024 at 400%. */
export const ZOOMED = '320x256';
const SIZES_WITH_LARGE_FONT = ['360x640', '844x390', '1920x1080', USUAL];

/** The words and the font size of all the text in view. */
const FONT_SIZES = `[...document.querySelectorAll('main *, dialog *')]
  .filter((each) => !each.closest('.unseen'))
  .filter((each) => each.matches('input[type=text], textarea') || [...each.childNodes].some((node) => node.data?.trim()))
  .map((each) => [each, parseFloat(getComputedStyle(each).fontSize)])`;

/** A world's one big figure is larger than any font to begin with, and has only to stay above the one asked for. */
const NO_LARGER = `before.filter(([each, size]) => each.checkVisibility() && parseFloat(getComputedStyle(each).fontSize) < Math.min(size * 1.15, 32))
  .map(([each]) => 'no larger: ' + each.localName + '.' + each.className)`;

/** Where only boxes are measured, painting them at every size would take longer than that. */
const paint = ({ page }, isPainted) =>
  page.evaluate(`document.documentElement.style.opacity = ${Number(isPainted)}`);

const labelled = (label, faults) => faults.map((fault) => `${label}: ${fault}`);

async function atSizes(player, sizes, list = () => player.page.evaluate(LIST_FAULTS)) {
  const faults = [];
  for (const size of sizes) {
    await resize(player, size);
    faults.push(...labelled(size, await list(size)));
  }
  return faults;
}

export async function layout(player) {
  await paint(player, false);
  return atSizes(player, SIZES);
}

/** On a page with `hideText`. A dialog brings its own ground, so one size shows its contrast. */
export async function layoutAndContrast(player) {
  const { page } = player;
  const isDialog = (await page.locator('dialog').count()) > 0;
  await paint(player, !isDialog);
  return atSizes(player, SIZES, async (size) => {
    const faults = await page.evaluate(LIST_FAULTS);
    if (isDialog && size !== USUAL) return faults;
    await paint(player, true);
    const faint = await faintText(page);
    await paint(player, !isDialog);
    return [...faults, ...faint];
  });
}

export async function zoomAndLargeFont(player) {
  const { page } = player;
  player.devtools ??= await page.context().newCDPSession(page);
  const setFont = (standard) => player.devtools.send('Page.setFontSizes', { fontSizes: { standard } });
  await paint(player, false);
  const zoomed = await atSizes(player, [ZOOMED]);
  await resize(player, USUAL);
  await page.evaluate(`void (window.before = ${FONT_SIZES})`);
  await setFont(32);
  const large = [...(await atSizes(player, SIZES_WITH_LARGE_FONT)), ...(await page.evaluate(NO_LARGER))];
  await setFont(16);
  return [...zoomed, ...labelled('large font', large)];
}

export async function axe(player) {
  await resize(player, USUAL);
  await paint(player, true);
  const { violations } = await new AxeBuilder({ page: player.page }).withTags(WCAG).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}

export async function forcedColours({ page }) {
  // Forced colours show no world, so its scenery is not among the shapes.
  await page.evaluate(
    `window.world = document.body.dataset.world; delete document.body.dataset.world;\n${FORCED_COLOURS}`,
  );
  const faults = [];
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ forcedColors: 'active', colorScheme });
    faults.push(...labelled(`forced ${colorScheme}`, await page.evaluate('listForcedFaults()')));
  }
  await page.emulateMedia({ forcedColors: 'none', colorScheme: 'light' });
  await page.evaluate('if (window.world) document.body.dataset.world = window.world');
  return faults;
}
