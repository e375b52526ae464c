import { reloadIfOutdated } from '../../platform/page/version';
import type { Ui } from '../core/Ui';

/** Few players ever open it, so its code stays out of the main bundle. */
export async function openBackup({ dialogs, notices, locale }: Ui): Promise<void> {
  const isStillHere = dialogs.keepPlace();
  const code = await import(/* webpackChunkName: "backup" */ './Backup').catch(() => reloadIfOutdated());
  if (!code) notices.warn(locale.text.backup.notLoaded);
  else if (isStillHere()) void dialogs.open('backup', <code.Backup />);
}
