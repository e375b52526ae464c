import type { Layout } from '../../logic/taquin/layout';

/** What one toy looks like. With neither a picture nor a mosaic's `kinds`, its tiles are numbered shapes. */
export interface Design extends Layout {
  columns: number;
  rows: number;
  picture: ImageBitmap | undefined;
  /** Whether the tiles of a picture have their numbers. */
  badges: boolean;
}
