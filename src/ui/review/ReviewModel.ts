import type { Axis } from '../../logic/replay/Axis';
import type { Moment } from '../../logic/replay/Moment';
import type { Timeline } from '../../logic/replay/Timeline';
import type { Action } from '../../platform/input/Action';
import type { GameInfo } from '../core/GameInfo';
import type { Note, Report } from './Report';

export interface PlaybackModel {
  readonly axis: Axis;
  readonly moment: Moment;
  readonly isPlaying: boolean;
  readonly speed: number;
  seek(moment: Moment): void;
  changeSpeed(by: 1, options: { wraps: boolean }): void;
}

/** A live view of the replay on the screen. */
export interface ReviewModel {
  readonly game: GameInfo;
  readonly reviewState: {
    readonly timeline: Timeline;
    readonly playback: PlaybackModel;
    /** What the game's Review has at all, whatever it says at this moment. */
    readonly review: { readonly report?: unknown; readonly canTry?: boolean };
    readonly report: Report;
    readonly note: Note | undefined;
    readonly canTry: boolean;
    nameOf(moment: Moment): string;
  };
  /** Whose game it is, if not the player's own. */
  readonly name: string | undefined;
  readonly subtitle: string;
  readonly summary: () => { title: string; line: string; figure?: string };
  /** A button does what its key does. */
  readonly act: (action: Action) => boolean;
}
