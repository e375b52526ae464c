import type { SpotContent } from '../logic/spot/definition';
import type { Spot } from '../logic/spot/Spot';
import type { Reviewer } from '../scenes/Reviewer';
import type { Pictures } from '../scenes/spot/Pictures';
import { SpotReview } from '../scenes/spot/review/SpotReview';
import { reviewWords } from '../text/spot/review';
import { Finds } from '../ui/spot/review/Finds';

export const reviewerOf = (pictures: Pictures): Reviewer<Spot, SpotContent> => ({
  review: (context) =>
    new SpotReview(context, pictures, reviewWords, (shelves) => <Finds shelves={shelves} />),
});
