import type { VNode } from 'preact';
import { promptToInstall, promptToPersist, type Way } from '../../platform/page/keeping';
import { offerWords } from '../../text/offer';
import { openBackup } from '../backup/openBackup';
import { Button } from '../controls/Button';
import { useUi } from '../core/mount';
import { Dialog, useClose } from '../dialogs/Dialog';

/** Says what the player gains before the browser asks anything. */
export function OfferDialog({ way }: { way: Way }): VNode {
  const ui = useUi();
  const close = useClose();
  const words = offerWords[ui.locale.language];
  const { label, about } = words[way];
  const tell = (isKept: boolean): void =>
    isKept ? ui.notices.toast(words.kept) : ui.notices.warn(words.notKept);
  const accept = (): void => {
    if (way === 'homeScreen') {
      void openBackup(ui);
      return;
    }
    close();
    // An unhandled rejection would end the game.
    if (way === 'install') promptToInstall().catch(() => undefined);
    else promptToPersist().then(tell, () => tell(false));
  };
  return (
    <Dialog title={label}>
      <p>{about}</p>
      {way === 'homeScreen' && (
        <ol>
          {words.steps.map((step) => (
            <li>{step}</li>
          ))}
        </ol>
      )}
      <div class="actions">
        <Button label={words.decline} run={close} />
        <Button label={way === 'homeScreen' ? ui.text.backup.title : label} main run={accept} />
      </div>
    </Dialog>
  );
}
