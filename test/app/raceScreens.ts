// A race's screens for the flow's tests: each gives back its model, and the words are the real ones.
import { formatRoute } from '../../src/logic/catalogue/route';
import { aboutOf } from '../../src/ui/core/GameInfo';
import { dealName, nameOf, wordsOf } from '../../src/ui/race/wording';

export async function fakeRaceScreens(tab, locale) {
  await tab.imported('race');
  await tab.before.raceCode?.();
  return {
    words: wordsOf(locale),
    nameOf: (opponent) => nameOf(locale, opponent),
    dealName: (game, deal) => dealName(locale, aboutOf(game, tab.services), deal),
    card: (model) => (tab.card = model),
    marker: (model) => model,
    results: (model) => model,
    showChallenge: (model) => tab.dialogs.open('challenge', model),
  };
}

/** From the results: the route that Challenge a friend makes. */
export async function challengeRoute(tab, name = 'Mila') {
  await tab.do(tab.dialog('results').challenge);
  const { game, encode } = tab.dialog('challenge');
  await tab.closeDialog();
  return formatRoute({ game, race: encode(name).code });
}
