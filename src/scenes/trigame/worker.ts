import { serve } from '../../platform/search/Scheduler';
import { search } from './search';

serve(search);
