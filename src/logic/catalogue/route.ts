import { firstCharacters } from '../records/names';
import type { Deal } from '../core/Deal';
import type { GameSpec } from './GameSpec';
import { isMisspelling, linkParts } from './linkParts';
import { languageOf, LANGUAGES, type Language } from '../core/languages';
import { JOURNEY, LEVELS } from '../journey/levels';
import { idOf, numberParameter, oneOf } from '../core/parameters';
import { problem } from '../core/Problem';

export const SEED_LIMIT = 64;
/** Only the game writes these, so a word that is merely like one, such as `rate`, is someone else's. */
const NEVER_TYPED = ['race', 'watch'];
const OF_EVERY_GAME = ['mode', 'seed', 'daily', ...NEVER_TYPED];

/** The game that a route asks for. What it leaves out is up to the saved game, the settings and chance. */
export interface GameRequest {
  mode?: string | undefined;
  seed?: string | undefined;
  /** The date of a daily challenge. */
  daily?: string | undefined;
  /** The code of a game to play against, or `best-` and the id of a kept replay. */
  race?: string | undefined;
  /** The id of a kept replay. */
  watch?: string | undefined;
  parameters: Record<string, string>;
}

export interface Route<Game extends GameSpec = GameSpec> extends GameRequest {
  /** Absent on the menu. */
  game?: Game | undefined;
  language?: Language | undefined;
}

const parametersOf = (game: GameSpec): string[] => [
  ...OF_EVERY_GAME,
  ...(game.hasJourney ? ['level'] : []),
  ...Object.keys(game.parameters),
];

/** A level implies its mode, and is the only parameter that a Journey takes. */
function withLevel(
  mode: string | undefined,
  parameters: Deal['parameters'],
): Pick<GameRequest, 'mode' | 'parameters'> {
  const { level, ...others } = parameters;
  if (level === undefined && mode !== JOURNEY) return { mode, parameters };
  if ((mode ?? JOURNEY) !== JOURNEY) throw problem('otherMode', { parameter: 'level', mode: JOURNEY });
  const [parameter] = Object.keys(others);
  if (parameter) throw problem('notInLevel', { parameter });
  const number = numberParameter({ parameters }, 'level', { least: 1, most: LEVELS, usual: 1 });
  return { mode: JOURNEY, parameters: level === undefined ? {} : { level: String(number) } };
}

/** Throws a Problem that names what is wrong. A game checks the values of its own parameters as it deals. */
export function parseRoute<Game extends GameSpec>(hash: string, games: readonly Game[]): Route<Game> {
  const { path, parameters: given } = linkParts(hash);
  const name = idOf(path);
  const game = games.find(({ id, alias = id }) => [id, alias].map(idOf).includes(name));
  if (name && !game) throw problem('unknownGame', { game: path.replace(/^#?\/?|\/$/g, '') });

  // Other people's parameters are passed over, but not one that was meant for us.
  const known = ['lang', ...(game ? parametersOf(game) : [])];
  const ofAnyGame = games.flatMap(parametersOf);
  const pairs = given.filter(([parameter, value]) => {
    if (known.includes(parameter)) return true;
    const isCutFrom = (ours: string): boolean => !value && ours.startsWith(parameter);
    const isSlipFor = (ours: string): boolean =>
      !NEVER_TYPED.includes(ours) && isMisspelling(parameter, ours);
    if (ofAnyGame.includes(parameter) || known.some((ours) => isSlipFor(ours) || isCutFrom(ours)))
      throw problem('unknownParameter', { parameter });
    return false;
  });

  const { lang, mode, seed, daily, race, watch, ...parameters } = Object.fromEntries(pairs);
  const language = lang ? (languageOf(lang) ?? oneOf('lang', lang, LANGUAGES)) : undefined;
  // Each of these holds its own deal.
  if (race !== undefined) return { game, language, race, parameters: {} };
  if (watch !== undefined) return { game, language, watch, parameters: {} };
  if (seed && firstCharacters(seed, SEED_LIMIT) !== seed) throw problem('seedTooLong', { limit: SEED_LIMIT });
  const modes = [...(game?.modes.map(({ id }) => id) ?? []), ...(game?.hasJourney ? [JOURNEY] : [])];
  return {
    game,
    ...withLevel(mode ? oneOf('mode', mode, modes) : undefined, parameters),
    language,
    seed: seed || undefined,
    daily,
  };
}

export function formatRoute(route: Partial<Route>): string {
  const { game, mode, seed, daily, race, watch, parameters, language } = route;
  const pairs = Object.entries({ mode, seed, daily, race, watch, ...parameters, lang: language });
  const query = String(new URLSearchParams(pairs.filter((pair): pair is [string, string] => !!pair[1])))
    .replaceAll('%2C', ',')
    // Chat apps take punctuation at the end of a link for the end of the sentence.
    .replace(/[\W_]$/, (last) => `%${last.replace('+', ' ').charCodeAt(0).toString(16)}`);
  return `#/${game?.id ?? ''}${query && '?'}${query}`;
}

/** For a level or, without one, the map. */
export function levelRequest(level: number | undefined): GameRequest {
  return level ? { parameters: { level: String(level) } } : { mode: JOURNEY, parameters: {} };
}

/** Whether the request names a deal that the player could have seen before. */
export function namesDeal(game: GameSpec, { seed, parameters }: GameRequest): boolean {
  return seed !== undefined || Object.keys(parameters).some((name) => game.parameters[name] === 'position');
}

export function choicesOf(game: GameSpec, parameters: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(parameters).filter(([name]) => game.parameters[name] === 'choice'),
  );
}

/** Whether a deal is one that the request could have led to, so that a reload resumes it. */
export function matches(deal: Deal, request: GameRequest): boolean {
  return (
    (request.mode ?? deal.mode) === deal.mode &&
    (request.seed ?? deal.seed) === deal.seed &&
    // A game may have kept a choice as its id, and not as it was written.
    Object.entries(request.parameters).every(([name, value]) =>
      [value, idOf(value)].some((form) => form === deal.parameters[name]),
    )
  );
}
