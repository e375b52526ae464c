/** Bad input from the player, as opposed to a fault in the program. Its sentence is in `text`, under its kind. */
export class Problem extends Error {
  constructor(
    readonly kind: string,
    readonly details: object,
  ) {
    super(`${kind} ${JSON.stringify(details)}`);
  }
}

/** Gives the way to make each problem in a list of kinds and their details. A game can have a list of its own. */
export const problemsOf =
  <Kinds extends Record<keyof Kinds, object>>() =>
  <Kind extends keyof Kinds & string>(kind: Kind, details: Kinds[Kind]): Problem =>
    new Problem(kind, details);

/** What a language says for each kind in a list. */
export type Sentences<Kinds> = { [Kind in keyof Kinds]: (details: Kinds[Kind]) => string };

/** Where a fault is in a file. Counted from 1, as an editor shows them. */
export interface Place {
  line: number;
  column: number;
}

export interface SharedProblems {
  unknownGame: { game: string };
  otherMode: { parameter: string; mode: string };
  unknownParameter: { parameter: string };
  badChoice: { parameter: string; value: string; choices: readonly string[] };
  badNumber: { parameter: string; value: string; least: number; most: number };
  seedTooLong: { limit: number };
  boardSize: { cells: number; sizes: readonly number[] };
  boardCell: { value: string };
  boardFinished: object;
  notDate: { value: string };
  dailyToCome: { date: string };
  dailyTooEarly: { date: string; first: string };
  notInLevel: { parameter: string };
  raceCut: object;
  raceAltered: object;
  raceNewer: object;
  raceTooLong: { limit: number };
  raceHuge: { minutes: number; moves: number };
  raceUnfinished: object;
  raceNotAllowed: object;
  raceGone: object;
  replayGone: object;
  replayOutdated: object;
  levelsDamaged: object;
  levelDamaged: { level: number; place: string };
  download: { file: string };
  fileTooBig: { kilobytes: number };
  fileUnreadable: object;
  notBackup: object;
  backupSyntax: Place;
  backupEncoding: Place;
  backupNewer: object;
  backupDamaged: { place: string } & Place;
}

export const problem = problemsOf<SharedProblems>();
