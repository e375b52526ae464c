// What the page draws when nothing moves, and what it keeps after many entries and exits.
import { harness, type Holdings } from './harness';
import { onBoth, type Options, type Rig, type Rigs } from './Rig';
import { row, type Row } from './table';

const HEAP_MEGABYTES = 60;

function framesAtRest(rig: Rig, games: Options['games']): Promise<Map<string, number>> {
  return rig.withPlayer(harness.spyOnCounts, async (player) => {
    const frames = new Map<string, number>();
    await player.page.clock.install();
    for (const game of games) {
      await player.open(harness.STILL_BOARDS[game].route, 'playing');
      await player.key(harness.STILL_BOARDS[game].key);
      frames.set(`still ${game}`, await harness.idleFrames(player));
    }
    await player.open('maze?mode=arcade&seed=a', 'playing');
    for (const key of ['left', 'Escape']) await player.key(key);
    await player.sees('paused');
    frames.set('a pause', await harness.idleFrames(player));
    await player.open('', 'menu');
    return frames.set('the menu', await harness.idleFrames(player));
  });
}

export async function* idle(rigs: Rigs, { games }: Options): AsyncGenerator<Row> {
  const counts = await onBoth(rigs, (rig) => framesAtRest(rig, games));
  for (const place of counts.ours.keys())
    yield row(
      `Frames in 3 s, ${place}`,
      counts,
      (all) => String(all.get(place)),
      '0',
      (all) => all.get(place) === 0,
    );
}

type Change = Record<'before' | 'after', Holdings>;

export async function* leaks(rigs: Rigs, { entries }: Options): AsyncGenerator<Row> {
  const measure = (rig: Rig): Promise<Change> =>
    rig.withPlayer(harness.spyOnCounts, async (player) => {
      await harness.warmUp(player);
      const before = await harness.holdings(player);
      await harness.enterAndLeave(player, entries);
      return { before, after: await harness.holdings(player) };
    });
  // These are counts and not times, so the two can run at once.
  const [ours, release1] = await Promise.all([measure(rigs.ours), measure(rigs.release1)]);
  for (const name of Object.keys(ours.before.counts) as (keyof Holdings['counts'])[]) {
    const show = ({ before, after }: Change): string => `${before.counts[name]} → ${after.counts[name]}`;
    const isLevel = ({ before, after }: Change): boolean => after.counts[name] <= before.counts[name];
    yield row(`${entries} entries: ${name}`, { ours, release1 }, show, 'no growth', isLevel);
  }
  const megabytes = ({ heapBytes }: Holdings): string => `${(heapBytes / 1e6).toFixed(1)} MB`;
  yield {
    ...row(
      `${entries} entries: heap`,
      { ours, release1 },
      ({ after }) => megabytes(after),
      `${HEAP_MEGABYTES} MB`,
    ),
    passes: ours.after.heapBytes < HEAP_MEGABYTES * 1e6,
    note: `from ${megabytes(ours.before)}`,
  };
}
