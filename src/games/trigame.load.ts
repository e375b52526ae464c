import { isDailyDeal } from '../logic/daily/day';
import { definition, type AnyTriGame, type TriGameContent } from '../logic/trigame/definition';
import { Gems } from '../logic/trigame/gems/Gems';
import { LevelSchema, startOf, type Level } from '../logic/trigame/puzzle/level';
import type { Puzzle } from '../logic/trigame/puzzle/Puzzle';
import type { TriGame } from '../logic/trigame/TriGame';
import { downloadPacked } from '../platform/files/downloadPacked';
import { loadLevel } from '../platform/files/loadLevel';
import { WorkerClient } from '../platform/worker/WorkerClient';
import type { LoadContext, GameCode } from './GameCode';
import type { PlayControls } from '../scenes/PlayControls';
import { advice } from '../scenes/trigame/advice';
import { GemsScene } from '../scenes/trigame/gems/GemsScene';
import { PuzzleScene } from '../scenes/trigame/PuzzleScene';
import { scenery } from '../scenes/trigame/scenery';
import { search } from '../scenes/trigame/search';
import { TriGameScene } from '../scenes/trigame/TriGameScene';
import { workshopSounds } from '../scenes/trigame/sounds';
import '../ui/trigame/world.css';

const LEVELS = new URL('../../assets/trigame/levels.json', import.meta.url).href;
const DAILIES = new URL('../../assets/trigame/dailies.txt', import.meta.url).href;

async function loadDaily(date: string, signal: AbortSignal): Promise<Level> {
  const { dailyLevel } = await import(/* webpackChunkName: "trigame-daily" */ '../logic/trigame/daily/book');
  return downloadPacked(DAILIES, (book) => dailyLevel(book, date), { signal });
}

export function load({ services, signal }: LoadContext): GameCode<AnyTriGame, TriGameContent> {
  const hints = new WorkerClient(
    () =>
      new Worker(
        /* webpackChunkName: "trigame-worker" */ new URL('../scenes/trigame/worker.ts', import.meta.url),
      ),
    search,
    signal,
  );
  const adviser = new WorkerClient(
    () =>
      new Worker(
        /* webpackChunkName: "trigame-advice" */ new URL(
          '../scenes/trigame/adviceWorker.ts',
          import.meta.url,
        ),
      ),
    advice,
    signal,
  );
  return {
    definition,
    contentFor: async (deal) => ({
      level: await (isDailyDeal(deal)
        ? loadDaily(deal.seed, signal)
        : loadLevel(LEVELS, LevelSchema, deal, signal)),
    }),
    createScene: (controls) => {
      const { level } = controls.session.content;
      if (level) return new PuzzleScene(services, controls as PlayControls<Puzzle>, startOf(level), adviser);
      if (controls.session.rules instanceof Gems)
        return new GemsScene(services, controls as PlayControls<Gems>, hints);
      return new TriGameScene(services, controls as PlayControls<TriGame>, hints);
    },
    loadReviewer: async () =>
      (await import(/* webpackChunkName: "trigame-review" */ './trigame.review')).reviewer,
    scenery,
    soundsFor: () => workshopSounds,
  };
}
