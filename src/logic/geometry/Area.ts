import type { Point } from './direction';

export interface Area extends Point {
  width: number;
  height: number;
}

export function centreOf({ x, y, width, height }: Area): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function contains(area: Area, { x, y }: Point): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

/** An area of the given size in the middle of another, on whole pixels so that its edges stay sharp. */
export function centredIn(room: Area, width: number, height: number): Area {
  const { x, y } = centreOf(room);
  return { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height };
}
