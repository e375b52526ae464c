import type { AnagramContent, AnyAnagram } from '../logic/anagram/definition';
import { RacksReview } from '../scenes/anagram/review/RacksReview';
import type { Reviewer } from '../scenes/Reviewer';
import { reviewWords } from '../text/anagram/review';
import { lookUp } from '../ui/anagram/meanings/lookUp';
import { RackList } from '../ui/anagram/review/RackList';

export const reviewer: Reviewer<AnyAnagram, AnagramContent> = {
  review: (context) =>
    new RacksReview(context, {
      words: reviewWords,
      lookUp,
      listOf: (title, rows) => <RackList title={title} rows={rows} />,
    }),
};
