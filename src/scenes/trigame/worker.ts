import { serve } from '../Scheduler';
import { think } from './think';

serve(think);
