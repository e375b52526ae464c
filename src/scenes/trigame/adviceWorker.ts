import { serve } from '../../platform/worker/Scheduler';
import { advice } from './advice';

serve(advice);
