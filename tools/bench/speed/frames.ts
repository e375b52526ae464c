// The frames that the browser delivers: in steady play, and from a first move to the results.
import { setTimeout as sleep } from 'node:timers/promises';
import { BUILDS, type Build } from './builds';
import { harness, type GameId, type Player } from './harness';
import { PLAYS } from './plays';
import { slowDown, type Options, type Rig, type Rigs } from './Rig';
import { shareRow, type Row } from './table';

const FRAME_MILLISECONDS = 1000 / 60;
const STEP_MILLISECONDS = 250;

/** Notes the time from each frame to the next, for as long as there is a list to put it in. */
const NOTE_GAPS = `{
  let last = 0;
  const frame = (now) => {
    window.gaps?.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}`;

function onSlowPhone<Value>(
  rig: Rig,
  slowdown: number,
  use: (player: Player) => Promise<Value>,
): Promise<Value> {
  return rig.withPlayer(
    (context) => context.addInitScript(harness.SPY_ON_PHASER + NOTE_GAPS),
    async (player) => {
      await player.open('', 'menu');
      // The sound opens here, as it does for a player who presses an arch.
      await player.key('a');
      await slowDown(player, slowdown);
      return use(player);
    },
  );
}

async function gapsOf(player: Player, route: string, play: () => Promise<void>): Promise<number[]> {
  await player.open(route, 'playing');
  // Playwright's first locator runs a long script in the page, which must not count as a frame.
  await player.page.locator('body').count();
  // A player looks before the first move.
  await sleep(1500);
  await player.page.evaluate('window.gaps = []');
  await play();
  return player.page.evaluate<number[]>('[window.gaps, delete window.gaps][0]');
}

/** A game that ends too soon is followed by another. */
function droppedFrames(rig: Rig, game: GameId, { seconds, slowdown }: Options): Promise<number> {
  const { steadyRoute, step } = PLAYS[game];
  return onSlowPhone(rig, slowdown, async (player) => {
    const gaps: number[] = [];
    for (let steps = 0; steps * STEP_MILLISECONDS < seconds * 1000;) {
      const play = async (): Promise<void> => {
        while (steps * STEP_MILLISECONDS < seconds * 1000 && !(await player.snapshot()).outcome)
          await Promise.all([step(player, steps++), sleep(STEP_MILLISECONDS)]);
      };
      gaps.push(...(await gapsOf(player, `${steadyRoute}&seed=s${steps}`, play)));
    }
    return gaps.reduce((sum, gap) => sum + Math.max(0, Math.round(gap / FRAME_MILLISECONDS) - 1), 0);
  });
}

function worstFrame(rig: Rig, game: GameId, { slowdown }: Options): Promise<number> {
  const { route, finish } = PLAYS[game];
  return onSlowPhone(rig, slowdown, async (player) => {
    const gaps = await gapsOf(player, route, async () => {
      await finish(player);
      await player.sees('results');
      await sleep(800);
    });
    return Math.max(...gaps);
  });
}

const MEASURES = [
  { name: 'Frames dropped', unit: '', measure: droppedFrames, share: 1 / 3 },
  { name: 'Worst frame to the results', unit: ' ms', measure: worstFrame, share: 0.5 },
];

export async function* frames(rigs: Rigs, options: Options): AsyncGenerator<Row> {
  for (const { name, unit, measure, share } of MEASURES)
    for (const game of options.games) {
      const all: Record<Build, number[]> = { ours: [], release1: [] };
      // In turns, so that a busy spell on the machine falls on both builds.
      for (let run = 0; run < options.runs; run++)
        for (const build of BUILDS) all[build].push(await measure(rigs[build], game, options));
      yield shareRow(`${name}, ${game}`, all, unit, share);
    }
}
