import { serve } from '../../platform/worker/Scheduler';
import { search } from './search';

serve(search);
