import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Clash, ImportReport } from '../../logic/records/backup/transfer';
import { Button } from '../controls/Button';
import { aboutOf } from '../core/GameInfo';
import { useUi } from '../core/mount';
import { ask } from '../dialogs/Ask';
import { Dialog, useClose } from '../dialogs/Dialog';

/** Says what came in, and lets the player decide each clash of two unfinished games. */
export function Imported({ report }: { report: ImportReport }): VNode {
  const ui = useUi();
  const { text } = ui;
  const words = text.backup;
  const close = useClose();
  const [clashes, setClashes] = useState(report.clashes);
  const replace = async (clash: Clash): Promise<void> => {
    if (!(await ask(ui, ({ backup, discard }) => ({ ...discard, ...backup.replace, risky: true })))) return;
    await ui.records.replaceSave(clash.slot, clash.save);
    setClashes((left) => left.filter((other) => other !== clash));
  };
  const offer = (clash: Clash): VNode => {
    const game = ui.games.find(({ id }) => id === clash.game);
    const { origin } = clash.save;
    const note = 'date' in origin ? text.format.date(origin.date) : undefined;
    return (
      <Button
        label={game ? aboutOf(game, ui).title : clash.game}
        note={note}
        icon="restart"
        run={() => void replace(clash)}
      />
    );
  };
  return (
    <Dialog title={words.imported}>
      <p role="status">
        {words.added(report.results, report.saves + report.clashes.length - clashes.length)}
      </p>
      {report.unknown > 0 && <p>{words.unknown(report.unknown)}</p>}
      {!report.stored && <p role="alert">{words.notStored}</p>}
      {clashes.length > 0 && <p>{words.clashes}</p>}
      {clashes.length > 0 && <div class="stack">{clashes.map(offer)}</div>}
      <div class="actions">
        <Button label={text.toMenu} main run={close} />
      </div>
    </Dialog>
  );
}
