/** A host's rankings of all its players. */
export interface Leaderboards {
  signIn(): Promise<void>;
}
