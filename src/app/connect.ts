import { onAbort } from '../logic/helpers/signals';
import { followMotionSetting } from '../platform/page/followMotionSetting';
import { lookOf } from '../ui/core/GameInfo';
import { useLanguage } from './language';
import type { LoadedGame } from './loading';
import type { HomeServices } from './Services';

/** Dialogs pause play, and play and sound pause together. */
export function connectPause({ pause, dialogs, sound }: HomeServices): void {
  const silence = (): void => {
    // In the settings, the player needs to hear what is being chosen.
    const byPlayer = pause.hasAny('player') && !dialogs.isOpen('settings');
    sound.setSilenced(byPlayer || pause.hasAny('hidden', 'unseen', 'advert', 'host'));
  };
  pause.onChange.add(silence);
  dialogs.onChange.add(() => {
    pause.set('dialog', dialogs.top !== undefined);
    pause.set('player', dialogs.isOpen('pause'));
    silence();
  });
}

/** The menu's song fades as a game begins to load, and comes back when the player leaves the game. */
export function leaveMenuSounds({ sound }: HomeServices, signal: AbortSignal): void {
  sound.setWorld({});
  onAbort(signal, () => sound.setWorld());
}

/** A game's own music and effects, in the look that is chosen. */
export function connectWorldSounds(
  { sound, preferences }: HomeServices,
  game: LoadedGame,
  signal: AbortSignal,
  mode?: string,
): void {
  const apply = (): void => sound.setWorld(game.soundsFor?.(lookOf(game, preferences.now, mode).id));
  apply();
  preferences.onChange.add(apply, signal);
}

/** Each dialog is a screen for the player's presses, and a step for the browser's Back. */
export function connectDialogs({ dialogs, presses, router }: HomeServices): void {
  dialogs.onChange.add(() => {
    presses.newScreen();
    router.setDialogs(dialogs.stack.length);
  });
  router.onBackFromDialog.add(() => dialogs.top?.close());
}

export function connectTabs({ records }: HomeServices): void {
  const catchUp = (): void => void (document.hidden || records.catchUp());
  addEventListener('focus', catchUp);
  document.addEventListener('visibilitychange', catchUp);
}

/** Play pauses whenever the player may not be seeing it. */
export function connectFocus({ pause }: HomeServices, stage: HTMLElement): void {
  const away = (): void => pause.set('hidden', true);
  const back = (): void => pause.set('hidden', false);
  addEventListener('blur', away);
  addEventListener('pagehide', away);
  addEventListener('focus', back);
  const pressed = (): void => {
    back();
    pause.notePlayer();
  };
  addEventListener('keydown', pressed, true);
  // Assistive technology sends nothing else.
  addEventListener('click', pressed, true);
  pause.set('hidden', document.hidden);
  if (window !== top)
    new IntersectionObserver((changes) => pause.set('unseen', !changes.at(-1)?.isIntersecting)).observe(
      stage,
    );
  document.addEventListener('visibilitychange', () => (document.hidden ? away() : back()));
  addEventListener(
    'pointerdown',
    () => {
      // In a frame, this is what gives the game the keyboard.
      window.focus();
      pressed();
    },
    true,
  );
}

/** From an advert's request until its end, no input reaches the game. */
export function connectAdverts({ hostLink: { host }, input }: HomeServices, screens: HTMLElement): void {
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
export function connectSettings(services: HomeServices): void {
  const { preferences, sound, songFile, router, locale, dialogs, notices } = services;
  const { host } = services.hostLink;
  // The host's mute is never stored, so the player's own switch is as it was afterwards.
  const applySound = (): void =>
    sound.configure({ ...preferences.now, muted: preferences.now.muted || host.state.muted === true });
  host.onChange.add((changed) => {
    applySound();
    if ('language' in changed) void locale.ready.then(() => useLanguage(services));
  });
  followMotionSetting(preferences, (reduced) => document.body.classList.toggle('calm', reduced));
  preferences.onChange.add((changed) => {
    applySound();
    if ('language' in changed && dialogs.isOpen('settings')) {
      router.forgetLanguage();
      void useLanguage(services);
    }
  });
  locale.onChange.add(() => {
    document.documentElement.lang = locale.language;
    notices.clear();
  });
  void songFile.read().then((file) => file && sound.useOwnSong(file));
  addEventListener(
    'click',
    ({ target }) => {
      if (target instanceof Element && target.closest('button:not(.thumbs *)')) sound.play('click');
    },
    true,
  );
}
