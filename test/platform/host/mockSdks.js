// Strict stand-ins for the portals' SDKs. Each function is self-contained, so that a browser test can serve its text.
// `manner` is how it starts: 'works', 'rejects', 'hangs', or 'throws' (it starts, and then every call throws).

/** Records each call, and as a fault each one that a portal's review would refuse. */
export function referee(manner) {
  const mock = { calls: [], faults: [], started: false, loaded: false, playing: false, advert: undefined };
  mock.call = (name, isInOrder = true) => {
    if (!isInOrder || mock.advert || mock.started === (name === 'init'))
      mock.faults.push(`${name} after ${mock.calls.join(' ')}`);
    mock.calls.push(name);
    if (manner === 'throws' && name !== 'init') throw new Error(`${name} failed`);
  };
  mock.init = () => {
    mock.call('init', mock.calls.length === 0);
    return new Promise((resolve, reject) => {
      mock.finishInit = () => resolve(void (mock.started = true));
      if (manner === 'rejects') reject(new Error('blocked'));
      else if (manner !== 'hangs') mock.finishInit();
    });
  };
  mock.finishLoading = () => {
    const wasLoaded = mock.loaded;
    mock.loaded = true;
    mock.call('loaded', !wasLoaded);
  };
  mock.setPlaying = (playing) => {
    const changes = mock.playing !== playing;
    mock.playing = playing;
    mock.call(playing ? 'start' : 'stop', mock.loaded && changes);
  };
  /** The test then calls `advert.begin()`, and `advert.end()` or `advert.fail()`. */
  mock.request = (begin, end, fail) => {
    mock.call('advert', mock.loaded && !mock.playing);
    const over = (tell) => () => {
      mock.advert = undefined;
      tell();
    };
    mock.advert = { begin, end: over(end), fail: over(fail) };
  };
  return mock;
}

export function pokiSdk(mock, language = 'en') {
  return {
    init: mock.init,
    gameLoadingFinished: mock.finishLoading,
    gameplayStart: () => mock.setPlaying(true),
    gameplayStop: () => mock.setPlaying(false),
    commercialBreak: (onStart) => new Promise((resolve, reject) => mock.request(onStart, resolve, reject)),
    getLanguage: () => language,
  };
}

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
