import { stroke, type Art } from '../kit';

/** Light on water. */
export const glints = (places: [x: number, y: number][]): Art =>
  stroke(places.map(([x, y]) => `M${x} ${y}h46m14 0h16`).join(''), '#ffffff70', 4);
