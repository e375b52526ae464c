// What the museum is made of, lit from the upper left.
import { GILT } from '../../../../src/objects/spot/colours';
import type { Tones } from '../../taquin/map/paint';

export const GILDING: Tones = [GILT.light, GILT.face, GILT.shade];
export const MARBLE: Tones = ['#fffdfa', '#f4e6ec', '#cdb4cc'];
export const VELVET: Tones = ['#c8508c', '#9e2f6c', '#701c4c'];
export const GLAZE = '#c8f2ff';
