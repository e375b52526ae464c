/** `mock.data` holds the saves. */
export function crazyGamesSdk(mock, locale = 'en-US') {
  const listeners = [];
  const data = () => {
    if (!mock.started) mock.faults.push('data before init');
    if (mock.dataError) throw { code: mock.dataError };
    return (mock.data ??= {});
  };
  mock.mute = (muteAudio) => listeners.forEach((listener) => listener({ muteAudio }));
  return {
    init: mock.init,
    environment: 'crazygames',
    user: { systemInfo: { locale } },
    game: {
      settings: { muteAudio: false },
      addSettingsChangeListener: (listener) => listeners.push(listener),
      loadingStart: () => mock.call('loading', !mock.loaded),
      loadingStop: mock.finishLoading,
      gameplayStart: () => mock.setPlaying(true),
      gameplayStop: () => mock.setPlaying(false),
      inviteLink: (parameters) => mock.link('https://crazygames.test/game/pentarcade', parameters),
      getInviteParam: mock.parameter,
    },
    ad: {
      requestAd(type, { adStarted, adFinished, adError }) {
        if (type !== 'midgame') mock.faults.push(`an advert of type ${type}`);
        mock.request(adStarted, adFinished, () => adError({ code: 'unfilled' }));
      },
    },
    data: {
      getItem: (key) => data()[key] ?? null,
      removeItem: (key) => void delete data()[key],
      setItem(key, value) {
        if (typeof value !== 'string') mock.faults.push(`${key} is not a string`);
        if (new Blob([JSON.stringify({ ...data(), [key]: value })]).size > 1048576)
          mock.faults.push('over the limit');
        data()[key] = value;
      },
    },
  };
}
