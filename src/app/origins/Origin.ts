import type { Deal } from '../../logic/core/Deal';
import type { GameRequest } from '../../logic/catalogue/route';
import type { Replay } from '../../logic/core/Replay';
import type { Session } from '../../logic/core/Session';
import type { OriginTag, Save } from '../../logic/core/Save';
import type { Journey } from '../../logic/journey/progress';
import type { DailyStatus } from '../../logic/records/dailyLog';
import type { Side } from '../../logic/race/verdict';
import type { Result } from '../../logic/records/Rankings';
import type { RecordSet, Slot } from '../../logic/records/Slot';
import type { RivalControls } from '../../scenes/PlayControls';
import type { Strings } from '../../text/en';
import type { Question } from '../../ui/dialogs/Ask';
import type { NextStep, ResultsModel, Unranked } from '../../ui/dialogs/Results';
import type { HudFrame } from '../../ui/hud/HudModel';
import type { LazySetUp, SetUp } from '../../ui/screens/SetUpScreen';

/** Play again, which keeps the choices made for the last game, or New game. */
export interface Restart {
  kind: 'again' | 'new';
  mode: string;
}

/** A route comes with the page's `load`, which may be a reload, or later. */
export type Arrival = 'load' | 'route';

/** Leaves the game in play for another. */
export type GoOn = (next: Origin) => void;

/** What only a level has. */
export interface LevelInPlay {
  readonly number: number;
  /** As it stood when the level opened or, once its result is filed, with that. */
  readonly journey: Journey;
  skip(goOn: GoOn): void;
  toMap(): void;
}

/** What a race needs of the game in play. */
export interface Racer {
  readonly session: Session;
  readonly signal: AbortSignal;
  /** Counts the time in which the game's own clock has stood still. */
  passIdleTime: () => void;
  showHud: () => void;
}

/** What only a race has. Each `Session` is the player's. */
export interface RaceInPlay {
  /** The friend's result, which a link from these results answers. */
  readonly toAnswer: Side | undefined;
  /** Undefined where the rival's moves are not known. */
  rivalOf(session: Session): RivalControls | undefined;
  snapshot(session: Session, isOver: boolean): { name: string; score: number };
  marker(session: Session): HudFrame['marker'];
  /** Keeps the marker up to date, until either game is over. */
  follow(racer: Racer): Promise<void>;
  results(
    session: Session,
    watch: ((replay: Replay, name: string) => void) | undefined,
  ): Pick<ResultsModel, 'View' | 'celebrates'>;
}

/** Why a game is played. All that depends on the reason is here, so the flow never asks which one it is. */
export interface Origin {
  /** Stored with the game, so that it resumes for the same reason. */
  readonly tag: OriginTag;
  readonly saveSlot: Slot<Save>;
  /** What the address says of it, so that a reload leads back to it. */
  readonly request: Partial<GameRequest>;

  /** Whether the game in the slot is the one that is being asked for. */
  resumes(save: Save): boolean;
  /** Whether it may take the place of a game that has begun, without asking. */
  mayReplace?(save: Save): boolean;
  /** A first screen, whose answer goes to `chooseDeal`. */
  readonly setUp?: { screen: SetUp | LazySetUp; mode: string; again: boolean } | undefined;
  chooseDeal(chosen?: Deal['parameters']): Deal | Promise<Deal>;

  readonly level?: LevelInPlay | undefined;
  readonly race?: RaceInPlay;
  /** Once its result is filed: how the day that it belongs to stands. */
  readonly day?: DailyStatus | undefined;
  /** There is only the one deal, and one go at it. */
  readonly isOnlyAttempt?: true | undefined;
  /** It is never written to its slot. */
  readonly isUnsaved?: boolean;
  /** In place of the mode's name. */
  subtitle?(text: Strings): string;
  /** Shown first, if the clock would otherwise start by itself. */
  readonly introduction?: Question;
  /** Reads what it needs of the records, before the board opens. */
  prepare?(): Promise<void>;
  onStart?(save: Save): void;

  /** Undefined while the game can still enter the rankings. */
  whyUnranked(session: Session): Unranked | undefined;
  /** What a finished game adds to the records, by key. Each slot merges its own. */
  recordsOf?(session: Session, result: Result): RecordSet;
  /** Once the result is filed: why it was left out, if an earlier one has its place. */
  whyDropped?(session: Session, result: Result): Promise<Unranked | undefined>;
  /** In place of Play again and New game. It reads the records once, and then gives the buttons in any language. */
  nextSteps?(goOn: GoOn, session: Session): Promise<(text: Strings) => NextStep[]>;
  /** What follows this game, when the player asks for another. */
  next(last: Save, restart: Restart): Origin;
}
