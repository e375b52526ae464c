import { analyse } from '../../../logic/taquin/review/analyse';
import { serve } from '../../../platform/worker/Scheduler';

serve(analyse);
