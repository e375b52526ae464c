import { createRequire } from 'node:module';
import collection from '../../src/games/collection';

const require = createRequire(import.meta.url);

/** All that one language says: the shared sentences, and under `games` each game's own. */
export function allText(language) {
  const shared = require(`../../src/text/${language}.ts`)[language];
  const games = {};
  for (const { id } of collection)
    games[id] = {
      ...require(`../../src/text/${id}/about/${language}.ts`).about,
      ...require(`../../src/text/${id}/${language}.ts`).words,
    };
  return {
    ...shared,
    games,
    dailyFive: require(`../../src/text/daily/${language}.ts`)[language],
    racing: require(`../../src/text/race/${language}.ts`)[language],
    reviews: Object.fromEntries(
      collection.map(({ id }) => [id, require(`../../src/text/${id}/review/${language}.ts`)[language]]),
    ),
    leaderboards: require(`../../src/text/leaderboards/${language}.ts`)[language],
    offer: require(`../../src/text/offer/${language}.ts`)[language],
    review: require(`../../src/text/review/${language}.ts`)[language],
    mazeEditor: require(`../../src/text/maze/editor/${language}.ts`)[language],
  };
}
