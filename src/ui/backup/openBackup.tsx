import { reloadIfOutdated } from '../../platform/page/version';
import type { Ui } from '../core/Ui';

/** Few players ever open it, so its code stays out of the main bundle. */
export async function openBackup({ dialogs, notices, locale }: Ui): Promise<void> {
  const opener = dialogs.top;
  const code = await import(/* webpackChunkName: "backup" */ './Backup').catch(() => reloadIfOutdated());
  if (!code) notices.warn(locale.text.backup.notLoaded);
  // The player may have moved on while it loaded.
  else if (dialogs.top === opener) void dialogs.open('backup', <code.Backup />);
}
