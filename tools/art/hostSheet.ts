import { POSES, type Pose } from '../../src/objects/poses';
import { put, svg } from './svg';

/**
 * A host's poses side by side, as `Mascot` reads them. Each is drawn with the origin at the middle of its feet,
 * and must stay within `width` and `height`, or it would show in its neighbour.
 */
export function hostSheet(width: number, height: number, draw: (pose: Pose) => string): string {
  const cells = POSES.map((pose, index) => put(width * (index + 0.5), height, draw(pose)));
  return svg(width * POSES.length, height, ...cells);
}
