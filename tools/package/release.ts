import { zipSync } from 'fflate';
import fs from 'node:fs';
import path from 'node:path';
import { chromiumOptions } from '../chromium';
import { build, type Files } from './build';
import { makeCovers } from './covers';
import { breaches } from './limits';
import { listing } from './listing/listing';
import { momentsOf } from './moments';
import type { Portal } from './portals';
import { takeScreenshots } from './screenshots';
import { withSmallerSquares } from './smallerSquares';

export interface Order {
  folder: string;
  portals: readonly Portal[];
  /** Absent for the whole collection. */
  game?: string;
  onePage: boolean;
  /** With the descriptions and the screenshots. */
  covers: boolean;
}

function whyNoChromium(): string | undefined {
  try {
    const { executablePath = '' } = chromiumOptions();
    return fs.existsSync(executablePath) ? undefined : `Chromium was not found at ${executablePath}.`;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Writes the release files, and says a line about each. Throws if a portal would refuse its package. */
export async function release(
  { folder, portals, game, onePage, covers }: Order,
  say: (line: string) => void,
): Promise<void> {
  fs.mkdirSync(folder, { recursive: true });
  const stem = path.join(folder, game ? `pentarcade-${game}` : 'pentarcade');
  const write = (suffix: string, content: Uint8Array): void => {
    fs.writeFileSync(stem + suffix, content);
    say(`${stem}${suffix}  ${Math.round(content.length / 1000)} kB`);
  };

  let shown: Files | undefined;
  for (const { id, name, limits, squarePixels, wantsScreenshots } of portals) {
    // An older zip must not pass for one that has just been refused.
    fs.rmSync(`${stem}-${id}.zip`, { force: true });
    const built = await build({ portal: id, game });
    const files = squarePixels && !game ? await withSmallerSquares(built, squarePixels) : built;
    const reasons = breaches(files, limits);
    if (reasons.length > 0) throw new Error([`${name} would refuse this package:`, ...reasons].join('\n- '));
    write(`-${id}.zip`, zipSync(files));
    if (wantsScreenshots) shown ??= files;
  }
  if (onePage) for (const page of Object.values(await build({ game }))) write('.html', page);

  if (!covers) return;
  const writeAll = (files: Files): void => {
    for (const [name, content] of Object.entries(files)) write(`-${name}`, content);
  };
  for (const portal of portals) {
    write(`-${portal.id}.txt`, Buffer.from(await listing(portal, game)));
    writeAll(await makeCovers(portal, game));
  }
  if (!shown) return;
  const excuse = whyNoChromium();
  const languages = new Set(portals.flatMap((portal) => (portal.wantsScreenshots ? portal.languages : [])));
  if (excuse) say(`No screenshots were taken. ${excuse}`);
  else writeAll(await takeScreenshots(shown, [...languages], momentsOf(game)));
}
