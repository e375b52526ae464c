import { sceneryFiles } from '../../scenery';
import { cathedral } from './cathedral';
import { falls } from './falls';
import { lane } from './lane';
import { mill } from './mill';
import { quarry } from './quarry';

export const map = sceneryFiles('trigame', [lane, quarry, mill, falls, cathedral]);
