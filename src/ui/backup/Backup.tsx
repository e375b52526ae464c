import type { VNode } from 'preact';
import { Problem } from '../../logic/core/Problem';
import { BACKUP_FILE_LIMIT, readBackup, writeBackup } from '../../logic/records/backup/backupFile';
import { collectBackup, importBackup } from '../../logic/records/backup/transfer';
import { readText } from '../../platform/files/readText';
import { saveFile } from '../../platform/files/saveFile';
import { Button } from '../controls/Button';
import { FileButton } from '../controls/FileButton';
import { useUi } from '../core/mount';
import type { Ui } from '../core/Ui';
import { ask } from '../dialogs/Ask';
import { Dialog } from '../dialogs/Dialog';
import { exportRankings } from './exportRankings';
import { Imported } from './Imported';

async function exportAll({ records, games, calendar }: Ui): Promise<void> {
  const content = writeBackup(await collectBackup(records.store, games));
  saveFile(`pentarcade-backup-${calendar.today()}.json`, 'application/json', content);
}

async function importFile(ui: Ui, file: File): Promise<void> {
  const { games, records, preferences, dialogs, locale } = ui;
  try {
    const backup = readBackup(await readText(file, BACKUP_FILE_LIMIT), games);
    const report = await importBackup(backup, records.store, games);
    await preferences.load();
    // The menu reads its records again when the last dialog closes.
    if (dialogs.isOpen('settings')) dialogs.closeAll();
    void dialogs.open('imported', <Imported report={report} />);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    await ask(ui, (text) => ({ title: text.backup.refused, message: locale.explain(error), yes: text.back }));
  }
}

export function Backup(): VNode {
  const ui = useUi();
  const words = ui.text.backup;
  return (
    <Dialog title={words.title}>
      <p>{words.about}</p>
      <div class="stack">
        <Button label={words.exportAll} icon="share" main run={() => void exportAll(ui)} />
        <Button label={words.exportRankings} icon="trophy" run={() => void exportRankings(ui)} />
        <FileButton
          label={words.import}
          accept=".json,application/json"
          take={(file) => void importFile(ui, file)}
        />
      </div>
    </Dialog>
  );
}
