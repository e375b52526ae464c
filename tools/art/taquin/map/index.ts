import { sceneryFiles } from '../../scenery';
import { bazaar } from './bazaar';
import { harbour } from './harbour';
import { meadow } from './meadow';
import { pinewood } from './pinewood';
import { summit } from './summit';

export const map = sceneryFiles('taquin', [meadow, harbour, pinewood, bazaar, summit]);
