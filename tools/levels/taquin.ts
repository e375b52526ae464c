// Proposes openings for a Taquin level and measures them. docs/taquin-levels.md explains the options and the figures.
// Usage: tsx tools/levels/taquin.ts "1 2 3 4/5 # 7 8/9 10 11 0" --par 8-10 [--sketch rows | --astray 4 | --symmetric]
import { parseArgs } from 'node:util';
import { Random } from '../../src/logic/core/Random';
import { at } from '../../src/logic/helpers/at';
import { inRows } from '../../src/logic/helpers/inRows';
import { faceOf, fits, isComplete, PIN } from '../../src/logic/taquin/layout';
import { cellsOf, openingOf, type Opening } from '../../src/logic/taquin/level';
import { Puzzle } from '../../src/logic/taquin/Puzzle';
import { GAP } from '../../src/logic/taquin/tiles';
import { disturbed, sketched, symmetric, wandered } from './taquin/candidates';
import { measure, type Measures } from './taquin/measures';
import { fallibleStars } from './taquin/players';
import { Prover } from './taquin/Prover';

const PLAYS = 20;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    par: { type: 'string', default: '8-12' },
    sketch: { type: 'string' },
    astray: { type: 'string' },
    symmetric: { type: 'boolean' },
    any: { type: 'boolean' },
    tries: { type: 'string', default: '300' },
    show: { type: 'string', default: '6' },
    seed: { type: 'string', default: 'levels' },
  },
});
const [least = NaN, most = least] = options.par.split('-').map(Number);
if (!(least >= 1 && most >= least)) throw new Error('--par takes a number or a range, such as 8-12');
const random = Random.stream(options.seed, 'candidates');

/** A mosaic's pinned tile is its kind and then #. */
function readGoal(text: string): Opening {
  const goal = /[A-Z]/.test(text) ? text.replaceAll(PIN, '').split('/') : undefined;
  const rows = text
    .replace(/[A-Z]#/g, PIN)
    .replace(/[a-z]/, '0')
    .split('/');
  const opening = openingOf({ rows, goal });
  const { layout, tiles, columns } = opening;
  if (!fits(layout, tiles, columns) || !isComplete(layout, tiles))
    throw new Error('Give the solved board, such as "1 2 3/4 # 6/7 8 0" or "R G R#/G y G/R G R"');
  return opening;
}

function propose(goal: Opening): number[] {
  if (options.sketch) return sketched(goal, cellsOf(options.sketch.split('/')), random);
  if (options.astray) return disturbed(goal, Number(options.astray), random);
  return options.symmetric ? symmetric(goal, random) : wandered(goal, least + random.below(most), random);
}

function initials({ tiles, columns }: Opening, route: readonly number[]): string {
  const gaps = [tiles.indexOf(GAP), ...route];
  return route
    .map((from, move) => at('ULDR', [columns, 1, -columns, -1].indexOf(from - at(gaps, move))))
    .join('');
}

const goal = readGoal(positionals[0] ?? '');
const { layout, columns } = goal;
const prover = new Prover(new Puzzle(goal));
const tried = new Set<string>();
const found: { rows: string[]; solution: string; measures: Measures }[] = [];
for (let tries = 0; tries < Number(options.tries); tries++) {
  const faces = propose(goal).map((tile) => (layout.pins.includes(tile - 1) ? PIN : faceOf(layout, tile)));
  const rows = inRows(faces, columns).map((row) => row.join(' '));
  if (tried.has(rows.join())) continue;
  tried.add(rows.join());
  const opening = openingOf({ rows, goal: patternOf(goal) });
  const routes = prover.shortestRoutes(opening.tiles, most);
  if ((routes[0]?.length ?? 0) < least) continue;
  const measures = measure(opening, routes);
  const needsAll = (layout.pins.length === 0 || measures.needsPins) && (!layout.kinds || measures.needsTwins);
  if (needsAll || options.any) found.push({ rows, solution: initials(opening, at(routes, 0)), measures });
}

function patternOf({ layout: { kinds, gapHome } }: Opening): string[] | undefined {
  const faces = kinds?.map((kind, cell) => (cell === gapHome ? kind.toLowerCase() : kind));
  return faces && inRows(faces, columns).map((row) => row.join(' '));
}

console.log(`${tried.size} tried, ${found.length} kept`);
// An even spread, from the most straightforward to the most misleading.
found.sort(
  (one, other) => one.measures.traps - other.measures.traps || one.measures.par - other.measures.par,
);
const shown = Math.min(Number(options.show), found.length);
for (let place = 1; place <= shown; place++) {
  const { rows, solution, measures } = at(found, Math.ceil((place * found.length) / shown) - 1);
  const { par, ways, astray, detours, traps } = measures;
  const opening = openingOf({ rows, goal: patternOf(goal) });
  const stars = Array.from({ length: PLAYS }, () => fallibleStars(opening, par, random));
  console.log(
    `${rows.join('/')}  ${solution}  par ${par}, ways ${ways}, astray ${astray}, detours ${detours}, traps ${traps},`,
    `wins ${stars.filter(Boolean).length}/${PLAYS}, three stars ${stars.filter((each) => each === 3).length}`,
  );
}
