import { serve } from '../worker/Scheduler';
import { bakeInSlices } from './bake';

serve(bakeInSlices);
