import { sceneryFiles } from '../../scenery';
import { attic } from './attic';
import { garden } from './garden';
import { grandGallery } from './grandGallery';
import { mirrors } from './mirrors';
import { night } from './night';

export const map = sceneryFiles('spot', [garden, grandGallery, mirrors, night, attic]);
