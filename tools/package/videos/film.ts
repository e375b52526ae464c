import { isDeepStrictEqual } from 'node:util';
import type { Browser } from 'playwright-core';
import games from '../../../src/games/collection';
import { formatRoute } from '../../../src/logic/catalogue/route';
import { TICKS_PER_SECOND } from '../../../src/logic/core/Countdown';
import type { Language } from '../../../src/logic/core/languages';
import type { Files } from '../build';
import { ticksIn, type Clip, type Take } from './Clip';
import { Hand } from './Hand';
import { HeldPage, type Screen } from './HeldPage';

/** Between the frames that lead up to a clip. The game counts at most half a second between two. */
export const UNFILMED_TICKS = 24;

/** The middle of a tick, so that no rounding puts a key in another. A key at 0 starts the maze's clock. */
export const millisecondsAt = (tick: number): number =>
  tick && Math.round(((tick + 0.5) * 1000) / TICKS_PER_SECOND);

export function routeOf({ game, replay: { deal } }: Take, language?: Language): string {
  return formatRoute({ ...deal, game: games.find(({ id }) => id === game), language });
}

async function checkEnd(held: HeldPage, take: Take): Promise<void> {
  const { board, score, outcome } = await held.snapshot();
  const { rules } = take;
  const [seen, meant] = [
    [outcome, score, board],
    [rules.outcome, rules.score, rules.board],
  ];
  if (!isDeepStrictEqual(seen, meant))
    throw new Error(
      `The page strayed from the replay of ${routeOf(take)}: ${JSON.stringify(seen)}, not ${JSON.stringify(meant)}`,
    );
}

/** Plays a clip's replay into the package from its first move, and yields the clip's frames. */
export async function* film(
  browser: Browser,
  files: Files,
  clip: Clip,
  screen: Screen,
  framesASecond: number,
): AsyncGenerator<Uint8Array> {
  const take = clip.take();
  const { elapsed } = take.replay;
  const held = await HeldPage.open(browser, files, screen, routeOf(take));
  const hand = new Hand(held.page, await held.snapshot(), take.cues);
  let drawn = 0;
  const drawAt = async (tick: number): Promise<void> => {
    for (const cue of hand.dueBy(tick)) {
      await held.reach(millisecondsAt(cue.time));
      await hand.perform(cue);
    }
    if (drawn < elapsed && tick >= elapsed) {
      await held.reach(millisecondsAt(elapsed));
      await held.draw();
      await checkEnd(held, take);
    }
    await held.reach(millisecondsAt(tick));
    await hand.glide(tick);
    await held.draw();
    drawn = tick;
  };

  const start = elapsed + ticksIn(clip.after - clip.seconds);
  for (let frame = 0; frame < Math.round(clip.seconds * framesASecond); frame++) {
    const tick = start + ticksIn(frame / framesASecond);
    while (drawn + UNFILMED_TICKS < tick) await drawAt(drawn + UNFILMED_TICKS);
    await drawAt(tick);
    yield await held.photograph();
  }
  // The last frame can come a moment before the replay's end, which must still be checked.
  if (drawn < elapsed) await drawAt(elapsed);
  await held.page.close();
}
