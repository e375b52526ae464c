// Measures the app in Chromium, beside release 1. Fails if a target is missed.
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../chromium';
import { answers } from './speed/answers';
import { buildInto, type Build } from './speed/builds';
import { frames } from './speed/frames';
import { GAME_IDS, harness } from './speed/harness';
import { load } from './speed/load';
import { idle, leaks } from './speed/rest';
import { Rig, type Options } from './speed/Rig';
import { HEADING, print } from './speed/table';

const SECTIONS = { load, frames, answers, idle, leaks };
const SECTION_NAMES = Object.keys(SECTIONS) as (keyof typeof SECTIONS)[];

const USAGE = `Usage: speed.ts [${SECTION_NAMES.join('] [')}] [options]
  --games a,b    some of ${GAME_IDS.join(', ')}
  --reuse        keep the builds of an earlier run
  --builds dir   where the builds go, as dir/ours and dir/release1
  --runs 3       cold starts and wins of each game
  --entries 200  entries and exits
  --slowdown 4   the processor's throttle
  --seconds 30   of steady play`;

function refuse(cause: string): never {
  console.error(`${cause}\n${USAGE}`);
  process.exit(2);
}

function chosen<Name extends string>(wanted: string[], all: readonly Name[]): readonly Name[] {
  const find = (name: string): Name => all.find((each) => each === name) ?? refuse(`There is no "${name}".`);
  return wanted.length > 0 ? wanted.map(find) : all;
}

const count = (text: string): number =>
  /^[1-9]\d*$/.test(text) ? Number(text) : refuse(`"${text}" is not a count.`);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string' },
    reuse: { type: 'boolean', default: false },
    builds: { type: 'string', default: 'node_modules/.cache/speed' },
    runs: { type: 'string', default: '3' },
    entries: { type: 'string', default: '200' },
    slowdown: { type: 'string', default: '4' },
    seconds: { type: 'string', default: '30' },
    help: { type: 'boolean', default: false },
  },
});
if (values.help) {
  console.log(USAGE);
  process.exit();
}
const sections = chosen(positionals, SECTION_NAMES);
const options: Options = {
  games: chosen(values.games?.split(',') ?? [], GAME_IDS),
  runs: count(values.runs),
  entries: count(values.entries),
  slowdown: count(values.slowdown),
  seconds: count(values.seconds),
};

const browser = await chromium.launch(chromiumOptions());
async function rigFor(build: Build): Promise<Rig> {
  const folder = buildInto(values.builds, build, values.reuse);
  return new Rig(browser, await harness.serve(folder));
}
const [ours, release1] = await Promise.all([rigFor('ours'), rigFor('release1')]);
try {
  console.log(
    `Chromium ${browser.version()} without a GPU, a phone's screen, ${options.slowdown}× slower for times.`,
  );
  print(HEADING);
  for (const section of sections) {
    for await (const row of SECTIONS[section]({ ours, release1 }, options)) {
      print(row);
      if (row.passes === false) process.exitCode = 1;
    }
  }
  console.log(`Done in ${process.uptime().toFixed(0)} s.`);
} finally {
  await browser.close();
  for (const { host } of [ours, release1]) host.close();
}
