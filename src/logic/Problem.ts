/** What the sentence for each kind of bad input needs. The sentences themselves are in `text`. */
export interface ProblemDetails {
  unknownGame: { game: string };
  otherMode: { parameter: string; mode: string };
  unknownParameter: { parameter: string };
  badChoice: { parameter: string; value: string; choices: readonly string[] };
  badNumber: { parameter: string; value: string; least: number; most: number };
  seedTooLong: { limit: number };
  badLetters: { value: string };
  boardSize: { cells: number; sizes: readonly number[] };
  boardCell: { value: string };
  boardRepeats: { value: string };
  boardUnsolvable: object;
  boardFinished: object;
  dailyOver: { date: string };
  download: { file: string };
  fileTooBig: { kilobytes: number };
  fileUnreadable: object;
  notBackup: object;
  backupSyntax: object;
  backupEncoding: object;
  backupNewer: object;
  backupDamaged: { place: string };
  mazeEmpty: object;
  mazeTooBig: { limit: number } & Place;
  mazeCharacter: { character: string } & Place;
  mazeUnreachableCoin: Place;
  mazeNoCoins: Place;
  mazeRepeatedMark: { character: string } & Place;
  mazeNoRoom: Place;
}
export type ProblemKind = keyof ProblemDetails;

/** Counted from 1, as an editor shows them. */
export interface Place {
  line: number;
  column: number;
}

/** Bad input from the player, as opposed to a fault in the program. */
export class Problem<Kind extends ProblemKind = ProblemKind> extends Error {
  constructor(
    readonly kind: Kind,
    readonly details: ProblemDetails[Kind],
  ) {
    super(`${kind} ${JSON.stringify(details)}`);
  }
}
