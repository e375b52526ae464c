import { judge } from '../../../logic/trigame/review/judge';
import { serve } from '../../../platform/search/Scheduler';

serve(judge);
