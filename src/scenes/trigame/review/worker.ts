import { judge } from '../../../logic/trigame/review/judge';
import { serve } from '../../../platform/worker/Scheduler';

serve(judge);
