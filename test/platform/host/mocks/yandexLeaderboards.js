/** The SDK's members for leaderboards and for signing in. */
export function yandexLeaderboards(mock) {
  return { auth: { openAuthDialog: async () => void (mock.signedIn = true) } };
}
