// The ring round a difference. The rules need its shape too, since a click inside a found one is no miss.
import type { Point } from '../geometry/direction';
import { distance } from '../geometry/distance';

const LEAST_RADIUS = 26;
/** It is an ellipse this much wider than tall. */
export const RING_WIDENING = 1.1;

/** `pen` is the width of its line, which in picture pixels is greater on a small screen. */
export const ringRadius = (radius: number, pen: number): number => Math.max(LEAST_RADIUS, radius) + pen;

/** Its line included. */
export function isInRing(ring: Point & { radius: number }, pen: number, point: Point): boolean {
  return distance(ring, point) <= ringRadius(ring.radius, pen) * RING_WIDENING + pen;
}
