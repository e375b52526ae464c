import { centreOf, type Area } from '../../logic/geometry/Area';
import type { Point } from '../../logic/geometry/direction';
import type { Mascot } from '../../objects/Mascot';

/** Where things are conjured from: the hat, or somewhere else where there is no room for a host. */
export function hatMouth(host: Mascot | undefined, otherwise: Area): Point {
  return host?.visible ? { x: host.x, y: host.y - host.height * 0.36 } : centreOf(otherwise);
}
