import type { Point } from '../../geometry/direction';
import { clamp } from '../../helpers/clamp';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../picture';
import type { Incident } from './story';

/** In picture pixels: any closer, and a thing could not be told by what is round it. */
const LEAST_RADIUS = 36;
const WRONG_TAP_RADIUS = 50;

/** The part of the picture that shows an incident from close by. It never leaves the picture. */
export function viewOf(incident: Incident): Point & { radius: number } {
  const isTap = incident.kind === 'wrong';
  const { x, y } = isTap ? incident.point : incident.change;
  const radius = isTap ? WRONG_TAP_RADIUS : Math.max(LEAST_RADIUS, incident.change.radius * 1.2);
  return {
    x: clamp(x, radius, PICTURE_WIDTH - radius),
    y: clamp(y, radius, PICTURE_HEIGHT - radius),
    radius,
  };
}
