import type { Rows } from '../../../logic/maze/editor/Draft';

/** Paints with the game's own art, in a context that is measured in cells. `look` is the id of one of its looks. */
export interface Painter {
  /** `doors` are the cells of the house's doors. */
  maze(context: CanvasRenderingContext2D, look: string, rows: Rows, doors: readonly number[]): void;
  /** Round the origin. */
  piece(context: CanvasRenderingContext2D, look: string, mark: string): void;
}

/** Empties a canvas, sizes it in CSS pixels for a sharp picture, and returns its context. */
export function freshContext(
  canvas: HTMLCanvasElement | null,
  width: number,
  height: number,
): CanvasRenderingContext2D | undefined {
  if (!canvas) return undefined;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const context = canvas.getContext('2d') ?? undefined;
  context?.scale(devicePixelRatio, devicePixelRatio);
  return context;
}
