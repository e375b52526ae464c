import { analyse } from '../../../logic/taquin/review/analyse';
import { serve } from '../../../platform/search/Scheduler';

serve(analyse);
