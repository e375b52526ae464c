import fs from 'node:fs';
import GAMES from '../../../src/games/collection';
import { readBackup, writeBackup } from '../../../src/logic/records/backup/backupFile';
import { collectBackup, importBackup } from '../../../src/logic/records/backup/transfer';

const fixture = (name) => fs.readFileSync(new URL(`../../fixtures/v1/${name}`, import.meta.url), 'utf8');
export const BACKUP = fixture('backup.json');
export const RECORDS = JSON.parse(fixture('records.json'));

export const read = (content) => ({ ...readBackup(content, GAMES) });
export const exportFrom = async ({ store }) => writeBackup(await collectBackup(store, GAMES));

export async function importInto({ store, preferences }, content) {
  const report = await importBackup(read(content), store, GAMES);
  await preferences.load();
  return report;
}
