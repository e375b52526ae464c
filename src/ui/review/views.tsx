import type { VNode } from 'preact';
import { reviewWords } from '../../text/review';
import type { ReviewModel } from './ReviewModel';
import { ReviewScreen } from './ReviewScreen';
import { TrialResults, type TrialResultsModel } from './TrialResults';
import './layout.css';
import './panel.css';
import './verdict.css';
import './scrubber.css';
import './plot.css';
import './cramped.css';

/** All that the flow needs of this chunk's screens. */
export const views = {
  words: reviewWords,
  panel: (model: ReviewModel): VNode => <ReviewScreen {...model} />,
  trialResults: (model: TrialResultsModel): VNode => <TrialResults {...model} />,
};
export type ReviewViews = typeof views;
