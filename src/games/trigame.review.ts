import type { AnyTriGame, TriGameContent } from '../logic/trigame/definition';
import { Analysis } from '../logic/trigame/review/Analysis';
import { judge } from '../logic/trigame/review/judge';
import { WorkerClient } from '../platform/worker/WorkerClient';
import type { Reviewer } from '../scenes/Reviewer';
import { CoachReview } from '../scenes/trigame/review/CoachReview';
import { PuzzleReview } from '../scenes/trigame/review/PuzzleReview';
import { reviewWords } from '../text/trigame/review';

const startWorker = (): Worker =>
  new Worker(
    /* webpackChunkName: "trigame-judge" */ new URL('../scenes/trigame/review/worker.ts', import.meta.url),
  );

export const reviewer: Reviewer<AnyTriGame, TriGameContent> = {
  review(context) {
    const { timeline, signal, refresh } = context;
    const { level } = timeline.final.content;
    const judges = new WorkerClient(startWorker, judge, signal);
    const analysis = new Analysis(timeline);
    analysis.run((cases, onAnswer) => judges.ask('review', cases, onAnswer), refresh);
    return level
      ? new PuzzleReview(context, analysis, reviewWords, level)
      : new CoachReview(context, analysis, reviewWords);
  },
};
