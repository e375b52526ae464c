/** `mock.pill` is how far down Poki's button is. */
export function pokiSdk(mock, language = 'en') {
  mock.pill = { percent: 0, pixels: 24 };
  return {
    // A rejection leaves all but the adverts working.
    init: () =>
      mock.init().catch((error) => {
        Object.assign(mock, { started: true, advertsBlocked: true });
        throw error;
      }),
    gameLoadingFinished: mock.finishLoading,
    gameplayStart: () => mock.setPlaying(true),
    gameplayStop: () => mock.setPlaying(false),
    commercialBreak: (onStart) => new Promise((resolve, reject) => mock.request(onStart, resolve, reject)),
    getLanguage: () => language,
    movePill(percent, pixels) {
      mock.use('movePill');
      if (!(percent >= 0 && percent <= 50)) mock.faults.push(`the pill at ${percent}%`);
      mock.pill = { percent, pixels };
    },
    shareableURL: async (parameters) => mock.link('https://poki.test/g/pentarcade', parameters, 'gd'),
    getURLParam: (name) => mock.parameter(`gd${name}`) ?? '',
  };
}
