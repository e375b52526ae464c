import type { Direction, Point } from '../../logic/geometry/direction';

/** What the player meant, whatever the device. Points are in CSS pixels from the window's corner. */
export type Action =
  /** `repeat` marks a held key or stick, or a further turn within one swipe. */
  | { type: 'direction'; direction: Direction; repeat: boolean; swipe?: true }
  | { type: 'letter'; letter: string; repeat: boolean }
  /** Enter is `final`: in a game with a cursor and an answer, it submits where Space or A would pick. */
  | { type: 'confirm'; final?: true }
  | { type: 'erase' | 'pause' }
  /** Runs the HUD's `first` button, its `main` one, or the one with this letter. */
  | { type: 'shortcut'; button: string }
  | ({ type: 'tap'; touch: boolean } & Point)
  | ({ type: 'hover' } & Point)
  | { type: 'drag'; by: Point }
  /** Only for a receiver that `followsFinger`: a finger or a held mouse, once it has gone too far for a tap. */
  | { type: 'finger'; phase: 'moved' | 'lifted' | 'lost'; start: Point; point: Point }
  /** Without a centre, it comes from a key or a trigger. */
  | { type: 'zoom'; factor: number; centre?: Point };

/** The game in play. */
export interface Receiver {
  /** Returns whether the action meant anything to it. */
  act(action: Action): boolean;
  /** Whether two fingers are a pinch, and not two thumbs. */
  readonly zooms: boolean;
  readonly followsFinger: boolean;
}
