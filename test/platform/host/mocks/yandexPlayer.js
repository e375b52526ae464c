/**
 * The SDK's `getPlayer`. `mock.signedIn` says whether the player is. `mock.data` holds the saves, but where there is a
 * `mock.server(id, data)` that does: it stores any `data`, answers with what it holds, and may be slow or reject.
 */
export function yandexPlayer(mock) {
  const use = (name, most) => {
    mock.use(name);
    mock.limit(name, most, 300_000);
  };
  const inMock = (_, data) => (mock.data = data ?? mock.data);
  return async () => {
    use('getPlayer', 20);
    const { signedIn = false } = mock;
    const id = signedIn ? 'player' : 'guest';
    let hasRead = false;
    return {
      isAuthorized: () => signedIn,
      getUniqueID: () => id,
      async getData() {
        use('getData', 100);
        const data = await (mock.server ?? inMock)(id);
        hasRead = true;
        return structuredClone(data ?? {});
      },
      async setData(data) {
        use('setData', 100);
        if (!hasRead) mock.faults.push('setData without getData');
        hasRead = false;
        if (new Blob([JSON.stringify(data)]).size > 200_000) {
          mock.faults.push('setData over 200 KB');
          throw new Error('The data is too large');
        }
        await (mock.server ?? inMock)(id, structuredClone(data));
      },
    };
  };
}
