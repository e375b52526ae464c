import { serve } from '../../platform/search/Scheduler';
import { advice } from './advice';

serve(advice);
