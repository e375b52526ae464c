import fs from 'node:fs';
import games from '../../../src/games/collection';
import { RIVALS } from '../../../src/logic/anagram/duel/level';
import { LEVELS } from '../../../src/logic/journey/levels';
import { CATEGORIES } from '../../../src/logic/spot/picture';
import { COLLECTION_TITLE, portalAbout } from '../portalAbout';
import type { Field, StoreLanguage } from '../portals';
import type { Copy, Counts } from './Copy';
import { en } from './en';
import { ru } from './ru';

export type Fields = Record<Field, string>;

/** The rest of a game's help is for its other modes. */
const LINES_OF_HELP = 3;

const picturesIn = (category: string): string[] =>
  fs.readdirSync(new URL(`../../../assets/pictures/${category}`, import.meta.url));

const COUNTS: Counts = {
  levels: LEVELS,
  allLevels: LEVELS * games.length,
  pictures: CATEGORIES.flatMap(picturesIn).length,
  rivals: RIVALS.length,
};

const COPIES: Record<StoreLanguage, Copy> = { en: en(COUNTS), ru: ru(COUNTS) };

const bullets = (lines: string[]): string => lines.map((line) => `• ${line}`).join('\n');

function pitchOf(copy: Copy, game: string): NonNullable<Copy['games'][string]> {
  const pitch = copy.games[game];
  if (!pitch)
    throw new Error(
      `There is no description of ${game}. Write one in tools/package/listing/, or pass --no-covers.`,
    );
  return pitch;
}

interface Parts {
  title: string;
  short: string;
  paragraphs: string[];
  rules: string;
  pointer: string;
  keys: string;
}

async function ofCollection(copy: Copy, language: StoreLanguage): Promise<Parts> {
  const { opening, features } = copy.collection;
  const each = await Promise.all(
    games.map(async ({ id }) => `${(await portalAbout(id, language)).title}: ${pitchOf(copy, id).inBrief}`),
  );
  const paragraphs = [opening, bullets(each), [...features, ...copy.features].join(' ')];
  return { ...copy.collection, title: COLLECTION_TITLE, paragraphs };
}

async function ofGame(copy: Copy, language: StoreLanguage, game: string): Promise<Parts> {
  const { title, help, keys, modes } = await portalAbout(game, language);
  const { short, opening, journey, pointer } = pitchOf(copy, game);
  const ways = Object.values(modes).flatMap((mode) => (mode ? [`${mode.name}. ${mode.about}`] : []));
  const paragraphs = [opening, [journey, ...copy.features].join(' '), `${copy.modes}\n${bullets(ways)}`];
  return { title, short, paragraphs, rules: help.slice(0, LINES_OF_HELP).join(' '), pointer, keys };
}

/** For one game, or else for the collection. */
export async function fieldsOf(game: string | undefined, language: StoreLanguage): Promise<Fields> {
  const copy = COPIES[language];
  const { title, short, paragraphs, rules, pointer, keys } = await (game
    ? ofGame(copy, language, game)
    : ofCollection(copy, language));
  const { devices } = copy;
  return {
    title,
    short,
    description: paragraphs.join('\n\n'),
    rules,
    controls: bullets([
      `${devices.pointer}. ${pointer}`,
      `${devices.keys}. ${keys} ${copy.pause}`,
      `${devices.gamepad}. ${copy.gamepad}`,
    ]),
    summary: copy.summary(title, short),
  };
}
