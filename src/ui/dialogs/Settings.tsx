import type { VNode } from 'preact';
import { LANGUAGES } from '../../logic/core/languages';
import { LANGUAGE_NAMES } from '../../platform/language/Locale';
import { openBackup } from '../backup/openBackup';
import { Knob } from '../controls/Button';
import { Choices, Field, Toggle } from '../controls/fields';
import { aboutOf, isOn, modeName, type GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';
import type { Ui } from '../core/Ui';
import { OfferSlot } from '../menu/OfferSlot';
import { Credits } from './Credits';
import { Dialog } from './Dialog';
import { LookField } from './LookField';
import { SoundFields } from './SoundFields';

export interface GameInPlay {
  game: GameInfo;
  mode: string;
  /** Absent where it cannot be swapped for another. */
  newGame: ((mode: string) => void) | undefined;
}

function GameFields({ game, mode, newGame }: GameInPlay): VNode {
  const ui = useUi();
  const about = aboutOf(game, ui);
  const modes = game.modes.map(({ id }) => ({ id, name: modeName(about, id) }));
  const label = about.modeLabel ?? ui.text.mode;
  return (
    <>
      {newGame && (
        <Field label={label}>
          <Choices
            label={label}
            options={modes}
            chosen={mode}
            choose={(chosen) => chosen !== mode && newGame(chosen)}
          />
        </Field>
      )}
      <LookField game={game} />
      {Object.keys(game.switches ?? {}).map((name) => (
        <Toggle
          label={about.switches?.[name] ?? name}
          on={isOn(game, name, ui.settings)}
          set={(on) => ui.preferences.change({ switches: { [`${game.id}/${name}`]: on } })}
        />
      ))}
    </>
  );
}

function Settings({ inPlay }: { inPlay: GameInPlay | undefined }): VNode {
  const ui = useUi();
  const { text, settings, preferences } = ui;
  const words = text.settings;
  const languages = LANGUAGES.map((id) => ({ id, name: LANGUAGE_NAMES[id], lang: id }));
  return (
    <Dialog title={words.title} tone={inPlay?.game.tone}>
      {inPlay && <GameFields {...inPlay} />}
      <SoundFields />
      <Field label={words.language}>
        <Choices
          label={words.language}
          options={languages}
          chosen={ui.locale.language}
          choose={(language) => preferences.change({ language })}
        />
      </Field>
      <Toggle
        label={words.reducedMotion}
        on={settings.reducedMotion}
        set={(reducedMotion) => preferences.change({ reducedMotion })}
      />
      <div class="actions">
        {!inPlay && <Knob label={text.backup.title} icon="open" run={() => void openBackup(ui)} />}
        {!inPlay && <OfferSlot place="settings" />}
        <Knob
          label={text.credits.title}
          icon="heart"
          run={() => void ui.dialogs.open('credits', <Credits />)}
        />
      </div>
    </Dialog>
  );
}

export function showSettings({ dialogs }: Ui, inPlay?: GameInPlay): void {
  void dialogs.open('settings', <Settings inPlay={inPlay} />);
}
