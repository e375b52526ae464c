import fs from 'node:fs';
import { readBackup, writeBackup } from '../../../src/logic/backup/backupFile';
import { collectBackup, importBackup } from '../../../src/logic/backup/transfer';

const fixture = (name) => fs.readFileSync(new URL(`../../fixtures/v1/${name}`, import.meta.url), 'utf8');
export const BACKUP = fixture('backup.json');
export const RECORDS = JSON.parse(fixture('records.json'));

/** Stands in for the catalogue, which only webpack can load. */
export const GAMES = Object.entries({
  anagram: { classic: 'score', relaxed: 'score' },
  spot: { classic: 'score' },
  trigame: { easy: 'race', endless: 'score' },
  maze: { classic: 'score', practice: undefined },
  taquin: { classic: 'time', '4x4': 'time' },
}).map(([id, modes]) => ({ id, modes: Object.entries(modes).map(([id, order]) => ({ id, order })) }));

export const read = (content) => readBackup(new Blob([content]), GAMES);
export const exportFrom = async ({ store }) => writeBackup(await collectBackup(store, GAMES));
export const importInto = async ({ store, preferences }, content) =>
  importBackup(await read(content), store, preferences, GAMES);
