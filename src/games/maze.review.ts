import type { CoinChase } from '../logic/maze/CoinChase';
import type { MazeContent } from '../logic/maze/definition';
import { MazeReview } from '../scenes/maze/review/MazeReview';
import type { Reviewer } from '../scenes/Reviewer';
import { reviewWords } from '../text/maze/review';

export const reviewer: Reviewer<CoinChase, MazeContent> = {
  review: (context) => new MazeReview(context, () => context.wordsOf(reviewWords)),
};
