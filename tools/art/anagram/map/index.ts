import { sceneryFiles } from '../../scenery';
import { circus } from './circus';
import { fair } from './fair';
import { opera } from './opera';
import { river } from './river';
import { town } from './town';

export const map = sceneryFiles('anagram', [fair, river, circus, town, opera], 13_000);
