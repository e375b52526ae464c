// Renders every song and cue through the real mixer in Chromium. Fails on a bad level, loop seam or fade.
import path from 'node:path';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { at } from '../../src/logic/helpers/at';
import { chromiumOptions } from '../chromium';
import type { CueFigures, Figures, SongFigures } from './audioPage';

/** In dB. A converter can overshoot between samples, so peaks keep some room below full scale. */
const SONG_RULES: Record<string, (song: SongFigures) => boolean> = {
  'is silent': ({ rms }) => rms > -40,
  clips: ({ peak }) => peak < -0.5,
  'clips under the cues': ({ peakWithCues }) => peakWithCues < -0.5,
  'clicks at the seam': ({ seamClick }) => seamClick < 3,
  'has a gap at the seam': ({ seamGap }) => seamGap > -3,
  'jumps in level at the seam': ({ seamJump }) => Math.abs(seamJump) < 3,
  'loses the beat at the seam': ({ seamSlip }) => seamSlip < 1,
  'clicks as it fades': ({ fadeClick }) => fadeClick < 1,
  'is cut off before it has faded': ({ fadeLeft }) => fadeLeft < -50,
  'has a section much louder than another': ({ spread }) => spread < 6,
};

const CUE_RULES: Record<string, (cue: CueFigures) => boolean> = {
  'is too faint': ({ loudest100ms }) => loudest100ms > -30,
  clips: ({ peak }) => peak < -0.5,
};

async function measureInBrowser(): Promise<Figures> {
  const { outputFiles } = await build({
    entryPoints: [path.join(import.meta.dirname, 'audioPage.ts')],
    bundle: true,
    write: false,
    globalName: 'bench',
  });
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: at(outputFiles, 0).text });
    return await page.evaluate<Figures>('bench.measure()');
  } finally {
    await browser.close();
  }
}

function printTable(rows: object[]): void {
  const round = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Number(value.toFixed(1)) : value;
  console.table(JSON.parse(JSON.stringify(rows, round)));
}

function check<Row>(name: string, figures: Row, rules: Record<string, (figures: Row) => boolean>): void {
  for (const [fault, isSound] of Object.entries(rules)) {
    if (isSound(figures)) continue;
    console.error(`${name} ${fault}`);
    process.exitCode = 1;
  }
}

const { songs, cues } = await measureInBrowser();
printTable(cues);
printTable(songs);
for (const figures of songs) check(figures.song, figures, SONG_RULES);
for (const figures of cues) check(`${figures.cue} over ${figures.song}`, figures, CUE_RULES);
