import fs from 'node:fs';
import path from 'node:path';
import type { LaunchOptions } from 'playwright-core';

/** The headless shell comes first: with no browser window to keep up, it needs far less of the processor. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** How to launch the installed Chromium: the one that CHROMIUM names, or else the first on the PATH. */
export function chromiumOptions(): LaunchOptions {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find((file) => fs.existsSync(file));
  if (!executablePath) throw new Error('Chromium was not found. Install it, or set CHROMIUM to its path.');
  return { executablePath, args: ['--disable-gpu', '--disable-quic'] };
}
