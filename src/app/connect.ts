import { useLanguage } from './language';
import type { Services } from './Services';

/** Dialogs pause play, and play and sound pause together. */
export function connectPause({ pause, dialogs, sound }: Services): void {
  const silence = (): void => {
    // In the settings, the player needs to hear what is being chosen.
    const byPlayer = pause.hasAny('player') && !dialogs.isOpen('settings');
    sound.setSilenced(byPlayer || pause.hasAny('hidden', 'advert', 'host'));
  };
  pause.onChange.add(silence);
  dialogs.onChange.add(() => {
    pause.set('dialog', dialogs.top !== undefined);
    pause.set('player', dialogs.isOpen('pause'));
    silence();
  });
}

/** A lost focus or a hidden tab pauses play. */
export function connectFocus({ pause }: Services): void {
  const away = (): void => pause.set('hidden', true);
  const back = (): void => pause.set('hidden', false);
  addEventListener('blur', away);
  addEventListener('pagehide', away);
  addEventListener('focus', back);
  addEventListener('keydown', back, true);
  document.addEventListener('visibilitychange', () => (document.hidden ? away() : back()));
  addEventListener(
    'pointerdown',
    () => {
      // In a frame, this is what gives the game the keyboard.
      window.focus();
      back();
    },
    true,
  );
}

/** From an advert's request until its end, no input reaches the game. */
export function connectAdverts({ hostLink: { host }, input }: Services, screens: HTMLElement): void {
  host.onChange.add((changed) => {
    if (!('advert' in changed)) return;
    input.held = changed.advert !== undefined;
    // Not the whole body, where an SDK may put its advert.
    screens.inert = input.held;
    // An advert's own frame takes the keyboard.
    if (!input.held) window.focus();
  });
}

/** Each setting, whether the player's or the host's, takes effect as it changes. */
export function connectSettings(services: Services): void {
  const { preferences, sound, songFile, stage, router, locale, dialogs } = services;
  const { host } = services.hostLink;
  // The host's mute is never stored, so the player's own switch is as it was afterwards.
  const applySound = (): void =>
    sound.configure({ ...preferences.now, muted: preferences.now.muted || host.state.muted === true });
  host.onChange.add((changed) => {
    applySound();
    if ('language' in changed) void locale.ready.then(() => useLanguage(services));
  });
  const systemPreference = matchMedia('(prefers-reduced-motion: reduce)');
  const applyMotion = (): void => {
    const reduced = preferences.now.reducedMotion || systemPreference.matches;
    stage.reducedMotion = reduced;
    document.body.classList.toggle('calm', reduced);
  };
  systemPreference.addEventListener('change', applyMotion);
  preferences.onChange.add((changed) => {
    applySound();
    applyMotion();
    if ('language' in changed && dialogs.isOpen('settings')) {
      router.forgetLanguage();
      void useLanguage(services);
    }
  });
  locale.onChange.add(() => (document.documentElement.lang = locale.language));
  void songFile.read().then((file) => file && sound.useOwnSong(file));
  addEventListener(
    'click',
    ({ target }) => {
      if (target instanceof Element && target.closest('button:not(.thumbs *)')) sound.play('click');
    },
    true,
  );
}
