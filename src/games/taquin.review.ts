import type { Taquin } from '../logic/taquin/Taquin';
import type { Reviewer } from '../scenes/Reviewer';
import type { Content } from '../scenes/taquin/content';
import { TaquinReview } from '../scenes/taquin/review/TaquinReview';
import { reviewWords } from '../text/taquin/review';

export const reviewer: Reviewer<Taquin, Content> = {
  review: (context) => new TaquinReview(context, reviewWords),
};
