import { readFileSync } from 'node:fs';
import { TICKS_PER_SECOND } from '../../../src/logic/core/Countdown';
import type { Deal } from '../../../src/logic/core/Deal';
import type { Replay } from '../../../src/logic/core/Replay';
import type { Rules } from '../../../src/logic/core/Rules';
import type { Schema } from '../../../src/logic/core/schemas';
import type { Session } from '../../../src/logic/core/Session';
import type { Snapshot } from '../../../src/app/Snapshot';
import type { Direction, Point } from '../../../src/logic/geometry/direction';
import { JOURNEY, readLevel } from '../../../src/logic/journey/levels';

/** What a hand does at a tick. The mouse glides to each place from the one before. */
export type Cue = { time: number } & (
  { key: string } | { place: (screen: Snapshot) => Point; button?: 'down' | 'up' | 'click' }
);

/** A game that a bot has played in Node, and the input that plays it again in a page. */
export interface Take {
  game: string;
  replay: Replay;
  /** As the replay leaves them. */
  rules: Rules;
  cues: Cue[];
}

/** The last `seconds` of a take, of which `after` come after its replay's end: time for a win's celebration. */
export interface Clip {
  take: () => Take;
  seconds: number;
  after: number;
}

export const ticksIn = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

export const dealOf = (mode: string, seed: string, parameters: Deal['parameters'] = {}): Deal => ({
  mode,
  seed,
  parameters,
  atOnce: true,
});

export const levelDeal = (level: number, seed = 'video'): Deal =>
  dealOf(JOURNEY, seed, { level: String(level) });

export const readAsset = (name: string): string =>
  readFileSync(new URL(`../../../assets/${name}`, import.meta.url), 'utf8');

export const levelIn = <Level>(game: string, level: number, schema: Schema<Level>): Level =>
  readLevel(readAsset(`${game}/levels.json`), level, schema);

/** Waits, and then moves. Throws if the rules refuse the move. */
export function playAfter(session: Session, seconds: number, move: unknown): void {
  session.advance(ticksIn(seconds));
  session.follow(move);
}

/** `cueOf` knows what kind of move its game logs. */
export function takeOf(
  game: string,
  { replay, rules }: Session,
  cueOf: (time: number, move: never) => Cue,
): Take {
  if (!replay) throw new Error('A dealt game has a log');
  return { game, replay, rules, cues: replay.log.map(([time, move]) => cueOf(time, move as never)) };
}

const ARROWS = { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' };
export const arrowCue = (time: number, direction: Direction): Cue => ({ time, key: ARROWS[direction] });
