// The dialogs that hold up a game in play.
import { hasBegun } from '../../logic/core/Save';
import type { Services } from '../Services';
import type { PlayView } from './PlayView';

export function openPause({ playScreens, dialogs, router }: Services, play: PlayView): void {
  if (dialogs.isOpen('pause')) return;
  const { game, mode, back, isOnlyAttempt } = play;
  const { level, race } = play.origin;
  const hasOneDeal = isOnlyAttempt || (race ?? level ?? back) !== undefined;
  playScreens.showPause({
    game,
    mode,
    newGame: hasOneDeal ? undefined : (chosen) => play.newGame(chosen),
    restart: hasOneDeal && !isOnlyAttempt ? () => play.playAgain() : undefined,
    toMap: level && (() => level.toMap()),
    back,
    quit: () => router.go({}),
  });
}

/** A clock must not run on by itself when the focus comes back. */
export function pauseIfAway(services: Services, play: PlayView): void {
  const { pause, dialogs } = services;
  const wasPlaying = play.session.rules.clockRuns && !pause.awaitsPlayer;
  if (pause.hasAny('hidden', 'unseen', 'blank') && wasPlaying && !dialogs.top) openPause(services, play);
}

/** A clock that runs as the board opens waits behind the pause if the game is resumed, or else behind any introduction. */
export function holdRunningClock(services: Services, play: PlayView): void {
  const { rules, save } = play.session;
  const { introduction } = play.origin;
  if (!rules.clockRuns) return;
  if (hasBegun(save) && !play.waitingPrompt) openPause(services, play);
  else if (introduction)
    void services.screens.ask((text) => {
      const card = introduction(text);
      // With what the scene has to say of this very deal, and what earns its stars.
      return { ...card, message: play.scene.hudModel().prompt ?? card.message, marks: play.scene.marks?.() };
    });
}
