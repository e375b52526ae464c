import type { Services } from '../Services';
import type { AutoSave } from './AutoSave';
import type { PlayView } from './PlayView';

/** Goes over to the saved game whenever another tab or device turns out to have played on. */
export function followOtherTabs(
  { pause, records, router }: Services,
  play: PlayView,
  autoSave: AutoSave,
): void {
  const { game, origin, session, signal } = play;
  const follow = async (): Promise<void> => {
    // Following the route again opens whatever is saved now.
    if ((await autoSave.isOvertaken()) && !signal.aborted && !session.rules.outcome)
      router.go({ game, ...origin.request });
  };
  const followIfInView = (): void => {
    if (!pause.hasAny('hidden')) void follow();
  };
  records.onArrival.add(() => void follow(), signal);
  pause.onChange.add(followIfInView, signal);
  followIfInView();
}
