// Every kind of record that a player has. Storage, filing and backups all follow from this list.
import * as v from 'valibot';
import { orderOf, type GameSpec } from '../catalogue/GameSpec';
import { hasBegun, SaveSchema, type OriginTag, type Save } from '../core/Save';
import { IsoDate } from '../core/schemas';
import { isDailyDeal } from '../daily/day';
import { JOURNEY, levelOf } from '../journey/levels';
import { mergeProgress, ProgressSchema, type Progress } from '../journey/progress';
import { AlbumSchema, mergeAlbums, type Album } from './album';
import { mergeTimes, TimesSchema, type Times } from './averages';
import { attemptName, attemptsIn, dailyLogSchema, mergeDailyLogs, type DailyLog } from './dailyLog';
import { monthOf } from './dates';
import { DesignsSchema, mergeDesigns, type Designs } from './designs';
import { mergeResults, RankingsSchema, type Result } from './Rankings';
import { mergeReplays, ReplaysSchema, type Kept } from './replays';
import { mergeSettings, SettingsSchema, type Settings } from './settings';
import type { Slot } from './Slot';

/** What a key can be made of, after its first word. */
interface KeyParts {
  game: GameSpec;
  /** A ranked one. */
  mode: string;
  date: string;
  month: string;
}

interface SlotKind<Data, Part extends keyof KeyParts> {
  (parts: Pick<KeyParts, Part>): Slot<Data>;
  /** What all of its keys begin with. */
  readonly prefix: string;
  /** The slot with this key, if it is of this kind, and of a game and a mode that exist. */
  at(key: string, games: readonly GameSpec[]): Slot<Data> | undefined;
}

/** Its keys are the name and then the parts, joined by slashes. */
function kind<Data, Part extends keyof KeyParts = never>(
  name: string,
  order: Part[],
  describe: (parts: Pick<KeyParts, Part>) => Omit<Slot<Data>, 'key'>,
): SlotKind<Data, Part> {
  const slot = (parts: Pick<KeyParts, Part>): Slot<Data> => {
    const words = order.map((part): GameSpec | string => parts[part]);
    const key = [name, ...words.map((word) => (typeof word === 'string' ? word : word.id))].join('/');
    return { key, ...describe(parts) };
  };
  const at = (key: string, games: readonly GameSpec[]): Slot<Data> | undefined => {
    const [first, ...words] = key.split('/');
    const word = (part: string): string => words[order.indexOf(part as Part)] ?? '';
    const game = games.find(({ id }) => id === word('game'));
    const parts = {
      game,
      mode: game && orderOf(game, word('mode')) && word('mode'),
      date: v.is(IsoDate, word('date')) && word('date'),
      month: v.is(IsoDate, `${word('month')}-01`) && word('month'),
    };
    const fits = first === name && words.length === order.length && order.every((part) => parts[part]);
    return fits ? slot(parts as KeyParts) : undefined;
  };
  return Object.assign(slot, { prefix: `${name}/`, at });
}

function unfinishedGame(game: GameSpec, belongs: (origin: OriginTag) => boolean): Omit<Slot<Save>, 'key'> {
  const hasMode = ({ origin, deal }: Save): boolean =>
    origin.kind === 'level' || (origin.kind === 'race' && deal.mode === JOURNEY)
      ? levelOf(deal) !== undefined
      : isDailyDeal(deal) || game.modes.some(({ id }) => id === deal.mode);
  return {
    schema: v.pipe(
      SaveSchema,
      v.forward(
        v.check(({ origin }) => belongs(origin)),
        ['origin'],
      ),
      v.forward(v.check(hasMode), ['deal', 'mode']),
    ),
    // A game that has begun here is never replaced.
    merge: (mine, theirs) => (mine && (hasBegun(mine) || !hasBegun(theirs)) ? mine : theirs),
  };
}

const rankings = kind<Result[], 'game' | 'mode'>('rankings', ['game', 'mode'], ({ game, mode }) => ({
  schema: RankingsSchema,
  entryDepth: 1,
  merge: (mine = [], theirs) => mergeResults(mine, theirs, orderOf(game, mode) ?? 'score'),
  results: (results) => results.map(({ id }) => id),
}));

/** A month at a time: a result rewrites no more than that, and a calendar's page is one record. */
const dailyLog = kind<DailyLog, 'month'>('daily', ['month'], ({ month }) => ({
  schema: dailyLogSchema(month),
  entryDepth: 2,
  merge: mergeDailyLogs,
  results: attemptsIn,
}));

const journey = kind<Progress, 'game'>('journey', ['game'], () => ({
  schema: ProgressSchema,
  entryDepth: 1,
  merge: mergeProgress,
  results: (progress) => Object.keys(progress).filter((level) => progress[level]?.stars),
}));

export const slots = {
  settings: kind<Settings>('settings', [], () => ({
    schema: SettingsSchema,
    entryDepth: 1,
    merge: mergeSettings,
  })),

  rankings,
  dailyLog,
  journey,

  times: kind<Times, 'game' | 'mode'>('times', ['game', 'mode'], () => ({
    schema: TimesSchema,
    entryDepth: 1,
    merge: mergeTimes,
  })),

  /** A list that a game keeps between plays, such as the pictures that it has shown, the most recent last. */
  notes: kind<string[], 'game'>('notes', ['game'], () => ({
    schema: v.array(v.string()),
    entryDepth: 1,
    merge(mine = [], theirs) {
      const known = new Set(mine);
      return [...theirs.filter((note) => !known.has(note)), ...mine];
    },
  })),

  album: kind<Album, 'game'>('album', ['game'], () => ({
    schema: AlbumSchema,
    entryDepth: 1,
    merge: mergeAlbums,
  })),

  /** What was last chosen on a game's set-up screens, such as a speed or a size. */
  choices: kind<Record<string, string>, 'game'>('choices', ['game'], () => ({
    schema: v.record(v.string(), v.string()),
    entryDepth: 1,
    merge: (mine, theirs) => ({ ...theirs, ...mine }),
  })),

  designs: kind<Designs, 'game'>('designs', ['game'], () => ({
    schema: DesignsSchema,
    entryDepth: 1,
    merge: mergeDesigns,
  })),

  replays: kind<Kept[], 'game'>('replays', ['game'], () => ({
    schema: ReplaysSchema,
    entryDepth: 1,
    merge: mergeReplays,
  })),

  save: kind<Save, 'game'>('save', ['game'], ({ game }) => ({
    ...unfinishedGame(game, (origin) => origin.kind === 'free' || origin.kind === 'link'),
    unfinished: {
      game: game.id,
      resultOf: ({ id, deal: { mode } }) => ({ slot: rankings({ game, mode }), name: id }),
    },
  })),

  levelSave: kind<Save, 'game'>('level-save', ['game'], ({ game }) => ({
    ...unfinishedGame(game, (origin) => origin.kind === 'level'),
    // A level can be played again, so stars for it do not mean that this try is over.
    unfinished: { game: game.id, resultOf: ({ id }) => ({ slot: journey({ game }), name: id }) },
  })),

  raceSave: kind<Save, 'game'>('race-save', ['game'], ({ game }) =>
    unfinishedGame(game, (origin) => origin.kind === 'race'),
  ),

  dailySave: kind<Save, 'date' | 'game'>('daily-save', ['date', 'game'], ({ date, game }) => ({
    ...unfinishedGame(game, (origin) => origin.kind === 'daily' && origin.date === date),
    unfinished: {
      game: game.id,
      resultOf: () => ({ slot: dailyLog({ month: monthOf(date) }), name: attemptName(date, game.id) }),
    },
  })),
};

/** Undefined for a key that is no slot's, or that belongs to a game or a mode which this edition lacks. */
export function slotAt(key: string, games: readonly GameSpec[]): Slot | undefined {
  return Object.values(slots)
    .map((each): Slot | undefined => each.at(key, games))
    .find(Boolean);
}
