import { serve } from '../thinking/Scheduler';
import { think } from './think';

serve(think);
