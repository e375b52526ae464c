import * as v from 'valibot';
import { Count } from '../core/schemas';
import { DIRECTIONS, type Direction } from '../geometry/direction';
import { TRIANGLES } from './shapes';

const TurnSchema = v.object({ cell: Count, to: v.picklist(TRIANGLES) });
/** A rescue: the triangle in a cell takes another shape. */
export type Turn = v.InferOutput<typeof TurnSchema>;

/** Besides slides: a rescue in the gems mode, and `end`, which declines one or gives up a daily puzzle. */
export const MoveSchema = v.union([v.picklist(DIRECTIONS), TurnSchema, v.literal('end')]);
export type Move = v.InferOutput<typeof MoveSchema>;

export const isSlide = (move: Move): move is Direction => typeof move === 'string' && move !== 'end';
