/** The SDK's `getPlayer`. `mock.data` holds the saves, and `mock.signedIn` says whether the player is. */
export function yandexPlayer(mock) {
  return async () => {
    mock.use('getPlayer');
    mock.limit('getPlayer', 20, 300_000);
    const { signedIn = false } = mock;
    return {
      isAuthorized: () => signedIn,
      getUniqueID: () => (signedIn ? 'player' : 'guest'),
      getData: async () => structuredClone(mock.data ?? {}),
      setData: async (data) => void (mock.data = structuredClone(data)),
    };
  };
}
