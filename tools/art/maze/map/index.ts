import { sceneryFiles } from '../../scenery';
import { grotto } from './grotto';
import { lawn } from './lawn';
import { walled } from './walled';
import { warren } from './warren';
import { water } from './water';

export const map = sceneryFiles('maze', [lawn, water, walled, warren, grotto], 13_000);
