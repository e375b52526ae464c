// A whole scene is too large to send as vectors and blurs as a small bitmap, so each category has a simple drawing.
// A phone shows only the middle 380 of its 900 pixels, so the subject stands there.
import type { Category } from '../../../src/logic/spot/picture';
import type { Scene } from '../kit';
import { animals } from './animals';
import { finki } from './finki';
import { home } from './home';
import { nature } from './nature';
import { skopje } from './skopje';
import { travel } from './travel';

export const COVERS: Record<Category, Scene> = { finki, nature, animals, skopje, home, travel };
