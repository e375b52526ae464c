// The files here are strict stand-ins for the portals' SDKs. A browser test bundles them and serves them as the SDK.

/**
 * Records each call, and as a fault each one that a portal's review would refuse.
 * `manner` is how it starts: 'works', 'rejects', 'hangs', or 'throws' (it starts, and then every call throws).
 */
export function referee(manner) {
  const mock = { calls: [], faults: [], started: false, loaded: false, playing: false, advert: undefined };
  const times = {};
  /** A call whose place in the order does not matter, once the SDK has started. */
  mock.use = (name) => {
    if (!mock.started) mock.faults.push(`${name} before init`);
    if (manner === 'throws') throw new Error(`${name} failed`);
  };
  /** Counts a call that is allowed `most` times in any `milliseconds`. */
  mock.limit = (name, most, milliseconds) => {
    const now = Date.now();
    times[name] = [...(times[name] ?? []).filter((time) => now - time < milliseconds), now];
    if (times[name].length > most) mock.faults.push(`${name} over ${most} times in ${milliseconds} ms`);
  };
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
    mock.call('advert', mock.loaded && !mock.playing && !mock.advertsBlocked);
    const over = (tell) => () => {
      mock.advert = undefined;
      tell();
    };
    mock.advert = { begin, end: over(end), fail: over(fail) };
  };
  /** Nothing is escaped, which is the worst that a portal might do. */
  mock.link = (page, parameters, prefix = '') => {
    mock.use('link');
    const pairs = Object.entries(parameters).map(([name, value]) => `${prefix}${name}=${value}`);
    return [page, pairs.join('&')].filter(Boolean).join('?');
  };
  /** From the link by which the player came, `mock.cameBy`. */
  mock.parameter = (name) => {
    mock.use('parameter');
    return mock.cameBy ? new URL(mock.cameBy).searchParams.get(name) : null;
  };
  return mock;
}
