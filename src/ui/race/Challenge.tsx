import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { cleanName } from '../../logic/records/names';
import { Button } from '../controls/Button';
import { Toggle } from '../controls/fields';
import { NameField } from '../controls/NameField';
import { Window } from '../controls/Window';
import { aboutOf } from '../core/GameInfo';
import { useUi } from '../core/mount';
import { Dialog } from '../dialogs/Dialog';
import { focusNextStep } from '../dialogs/ResultsSheet';
import { hasShareSheet, share, withLink } from '../dialogs/Share';
import { Figures } from './Figures';
import type { ChallengeModel } from './models';
import { dealName, figuresOf, wordsOf } from './wording';

/** Among the settings' switches: whether the player has agreed to send a name. */
const WITH_NAME = 'race/name';

export function Challenge({ game, deal, mine, reply, hidesPhoto, encode }: ChallengeModel): VNode {
  const ui = useUi();
  const { locale, settings, preferences } = ui;
  const { send, result } = wordsOf(locale);
  const withName = settings.switches[WITH_NAME] === true;
  const name = withName ? settings.name : '';
  const { code, hasMoves } = useMemo(() => encode(name), [encode, name]);
  const about = aboutOf(game, ui, deal.mode);
  const what = `${about.title} · ${dealName(locale, about, deal)}`;
  const [holds, message] = reply ? [send.aboutReply, send.reply[reply]] : [send.about, send.message];
  const agree = (on: boolean): void => preferences.change({ switches: { [WITH_NAME]: on } });
  const rename = (typed: string): void => {
    preferences.change({ name: cleanName(typed) });
    // To type a name here is to ask for it to be sent.
    if (!withName) agree(true);
  };
  // It names no language, so a friend reads it in their own.
  const sendLink = (): Promise<void> =>
    withLink(ui, { game, race: code }, (link) => share(ui, message(what, figuresOf(locale, mine)[0]), link));
  return (
    <Dialog title={reply ? result.sendBack : send.title} tone={game.tone}>
      <div class="ticket">
        <Window game={game} mode={deal.mode} />
        <h3>{what}</h3>
        <Figures runner={mine} unchecked={!hasMoves} />
      </div>
      <p class="quiet">{`${hasMoves ? holds : send.tooLong} ${hidesPhoto ? send.photo : ''}`}</p>
      <div class="signature">
        <Toggle label={send.withName} on={withName} set={agree} />
        <NameField
          name={settings.name}
          placeholder={ui.text.yourName}
          rename={rename}
          onEnter={focusNextStep}
        />
      </div>
      <div class="next">
        <Button
          label={hasShareSheet() ? send.share : send.copy}
          icon={hasShareSheet() ? 'share' : 'link'}
          main
          run={() => void sendLink()}
        />
      </div>
    </Dialog>
  );
}
