import { firstCharacters } from '../records/names';
import type { Deal } from '../core/Deal';
import type { GameSpec } from './GameSpec';
import { LANGUAGES, type Language } from '../core/languages';
import { oneOf } from '../core/parameters';
import { problem } from '../core/Problem';

const SEED_LIMIT = 64;

/** The game that a route asks for. What it leaves out is up to the saved game, the settings and chance. */
export interface GameRequest {
  mode?: string | undefined;
  seed?: string | undefined;
  /** The date of a daily challenge. */
  daily?: string | undefined;
  parameters: Record<string, string>;
}

export interface Route<Game extends GameSpec = GameSpec> extends GameRequest {
  /** Absent on the menu. */
  game?: Game | undefined;
  language?: Language | undefined;
}

/** Throws a Problem that names what is wrong. A game checks the values of its own parameters as it deals. */
export function parseRoute<Game extends GameSpec>(hash: string, games: readonly Game[]): Route<Game> {
  const [, id = '', query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  const game = games.find((candidate) => candidate.id === id);
  if (id && !game) throw problem('unknownGame', { game: id });

  const { lang, ...rest } = Object.fromEntries(new URLSearchParams(query));
  const known = game ? ['mode', 'seed', 'daily', ...Object.keys(game.parameters)] : [];
  const unknown = Object.keys(rest).find((parameter) => !known.includes(parameter));
  if (unknown !== undefined) throw problem('unknownParameter', { parameter: unknown });

  const { mode, seed, daily, ...parameters } = rest;
  if (game && mode !== undefined)
    oneOf(
      'mode',
      mode,
      game.modes.map(({ id }) => id),
    );
  if (seed && firstCharacters(seed, SEED_LIMIT) !== seed) throw problem('seedTooLong', { limit: SEED_LIMIT });
  const language = lang === undefined ? undefined : oneOf('lang', lang, LANGUAGES);
  return { game, language, mode, seed: seed || undefined, daily, parameters };
}

export function formatRoute({ game, mode, seed, daily, parameters, language }: Partial<Route>): string {
  const pairs = Object.entries({ mode, seed, daily, ...parameters, lang: language });
  const query = new URLSearchParams(pairs.filter((pair): pair is [string, string] => pair[1] !== undefined));
  return `#/${game?.id ?? ''}${String(query) && '?'}${String(query).replaceAll('%2C', ',')}`;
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
    Object.entries(request.parameters).every(([name, value]) => deal.parameters[name] === value)
  );
}
