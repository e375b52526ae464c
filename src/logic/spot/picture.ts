import * as v from 'valibot';

/** Circles, clicks and patches are all measured in these picture pixels. */
export const PICTURE_WIDTH = 900;
export const PICTURE_HEIGHT = 600;

/** Image pixels per picture pixel in the files that a phone starts with: enough for 450 CSS pixels at a ratio of 3. */
export const SMALL_SCALE = 1.5;

export const CATEGORIES = ['finki', 'nature', 'animals', 'skopje', 'home', 'travel'] as const;
export type Category = (typeof CATEGORIES)[number];

const CHANGE_KINDS = ['gone', 'mirrored', 'swapped', 'resized', 'part', 'count', 'recoloured'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** Picture pixels that must change clearly in greyscale: in the ordinary modes, and in `expert`. */
export const CLEAR_PIXELS = 500;
export const SUBTLE_PIXELS = 150;
export const LARGEST_RADIUS = 75;

const ChangeSchema = v.object({
  /** Unique in its picture, and stable, because saved games refer to it. */
  id: v.string(),
  kind: v.picklist(CHANGE_KINDS),
  /** The smallest circle round every altered pixel. */
  x: v.number(),
  y: v.number(),
  radius: v.number(),
  /** How many picture pixels change clearly in greyscale. */
  pixels: v.number(),
  /** Left, top, width and height in the picture, then left and top on the sheet of patches. */
  patch: v.strictTuple([v.number(), v.number(), v.number(), v.number(), v.number(), v.number()]),
});
export type Change = v.InferOutput<typeof ChangeSchema>;

export interface PictureChanges {
  id: string;
  changes: readonly Change[];
}

/** The content of a picture's `changes.json`. */
export const ChangeListSchema = v.object({
  /** Image pixels per picture pixel, in both the picture and the sheet. */
  scale: v.number(),
  changes: v.array(ChangeSchema),
});
export type ChangeList = v.InferOutput<typeof ChangeListSchema>;

export const parseChangeList = (json: unknown): ChangeList => v.parse(ChangeListSchema, json);
