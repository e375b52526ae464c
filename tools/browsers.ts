// Plays a little of each game in Firefox and WebKit, and checks that seeds and links give what they do in Chromium.
// On Debian: apt install firefox-esr webkit2gtk-driver xvfb xauth libgl1-mesa-dri libegl1
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { GAME_IDS, harness, type GameId } from './bench/speed/harness';
import { chromium } from './browsers/chromium';
import type { Driver } from './browsers/Driver';
import { firefox } from './browsers/firefox';
import { Tour, type Findings } from './browsers/Tour';
import { webkit } from './browsers/webkit';

const OTHERS = new Map([
  ['firefox', firefox],
  ['webkit', webkit],
]);
/** Of 255, on average. Decoders round and scale differently, but another picture is off by dozens. */
const COLOUR_TOLERANCE = 4;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    build: { type: 'string', default: process.env.PENTARCADE_BUILD ?? 'dist' },
    screenshots: { type: 'string', default: 'node_modules/.cache/browsers' },
  },
});
const unknown = positionals.find((name) => !OTHERS.has(name));
if (unknown !== undefined)
  throw new Error(`There is no browser "${unknown}". Name firefox, webkit or neither.`);
if (!fs.existsSync(path.join(values.build, 'index.html'))) throw new Error(`${values.build} holds no build.`);
fs.mkdirSync(values.screenshots, { recursive: true });
// The browsers have process groups of their own, which only an orderly exit ends.
process.once('SIGINT', () => process.exit(130));

const host = await harness.serve(values.build);

async function tour(name: string, driver: Driver): Promise<Map<GameId, Findings>> {
  const findings = new Map<GameId, Findings>();
  console.log(`${name} ${driver.version}`);
  try {
    const visit = new Tour(driver, path.join(values.screenshots, `${name}-`));
    await visit.begin(host.address);
    for (const game of GAME_IDS) findings.set(game, await visit.play(game));
    return findings;
  } catch (error) {
    fs.writeFileSync(path.join(values.screenshots, `${name}-failure.png`), await driver.screenshot());
    throw error;
  } finally {
    await driver.close();
  }
}

function compare(game: GameId, found: Findings, expected: Findings | undefined): void {
  const faults = (['deal', 'played', 'links'] as const)
    .filter((part) => found[part] !== expected?.[part])
    .map((part) => `${part}: ${found[part]}, but in Chromium ${String(expected?.[part])}`);
  const { picture } = found;
  const gap = (sum: number, level: number, index: number): number =>
    sum + Math.abs(level - (expected?.picture?.[index] ?? 0));
  const off = picture ? picture.reduce(gap, 0) / picture.length : 0;
  if (off > COLOUR_TOLERANCE) faults.push('the picture differs');
  if (faults.length > 0) process.exitCode = 1;
  const colours = picture ? ` (colours off by ${off.toFixed(1)} of 255)` : '';
  console.log(
    `  ${game.padEnd(8)} ${faults.join('; ') || `same deal, same play: ${found.played}, same links: ${found.links}`}${colours}`,
  );
}

try {
  const expected = await tour('chromium', await chromium(host.address));
  for (const [name, launch] of OTHERS) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    for (const [game, found] of await tour(name, await launch())) compare(game, found, expected.get(game));
  }
  console.log(`Screenshots are in ${values.screenshots}.`);
} finally {
  host.close();
}
