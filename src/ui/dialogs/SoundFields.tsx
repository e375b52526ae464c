import type { VNode } from 'preact';
import { songChoiceOf, songFields, SONGS } from '../../logic/records/settings';
import { Button } from '../controls/Button';
import { Choices, Field, Slider, Toggle } from '../controls/fields';
import { FileButton } from '../controls/FileButton';
import { Icon } from '../controls/Icon';
import { useUi } from '../core/mount';
import type { Ui } from '../core/Ui';

const PERCENT = { least: 0, most: 100, step: 5 };

async function takeSong({ sound, songFile, preferences, notices, locale }: Ui, file: File): Promise<void> {
  if (!(await sound.useOwnSong(file))) {
    notices.warn(locale.text.settings.unplayable(file.name));
    return;
  }
  const kept = songFile.keep(file);
  preferences.change({ ...songFields('own'), music: true });
  if (!(await kept)) notices.warn(locale.text.settings.songNotKept);
}

/** Says why nothing below it can be heard. */
function Muted(): VNode | null {
  const { text, settings, preferences, host } = useUi();
  if (!host.state.muted && !settings.muted) return null;
  return (
    <p class="muted" role="status">
      <Icon name="muted" />
      {host.state.muted ? text.settings.mutedByHost : text.settings.muted}
      {!host.state.muted && <Button label={text.unmute} run={() => preferences.change({ muted: false })} />}
    </p>
  );
}

export function SoundFields(): VNode {
  const ui = useUi();
  const { settings, preferences, songFile, sound } = ui;
  const words = ui.text.settings;
  const songs = (['game', ...SONGS] as const)
    .filter((id) => id !== 'own' || songFile.exists)
    .map((id) => ({
      id,
      name: words.songs[id],
    }));
  const setEffectsVolume = (percent: number): void => {
    preferences.change({ effectsVolume: percent / 100 });
    sound.play('pick');
  };
  return (
    <>
      <Muted />
      <div class="level">
        <Toggle
          label={words.effects}
          on={settings.effects}
          set={(effects) => preferences.change({ effects })}
        />
        <Slider
          label={words.effectsVolume}
          {...PERCENT}
          value={Math.round(settings.effectsVolume * 100)}
          set={setEffectsVolume}
        />
      </div>
      <div class="level">
        <Toggle label={words.music} on={settings.music} set={(music) => preferences.change({ music })} />
        <Slider
          label={words.musicVolume}
          {...PERCENT}
          value={Math.round(settings.musicVolume * 100)}
          set={(percent) => preferences.change({ musicVolume: percent / 100 })}
        />
      </div>
      <Field label={words.song}>
        <Choices
          label={words.song}
          options={songs}
          chosen={songChoiceOf(settings)}
          choose={(choice) => preferences.change({ ...songFields(choice), music: true })}
        />
        {ui.offersOwnSong && (
          <FileButton label={words.chooseSong} accept="audio/*" take={(file) => void takeSong(ui, file)} />
        )}
      </Field>
    </>
  );
}
