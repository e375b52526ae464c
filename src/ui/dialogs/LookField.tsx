import type { VNode } from 'preact';
import { Choices, Field } from '../controls/fields';
import { aboutOf, lookOf, type GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';

/** Nothing, for a game with one look. */
export function LookField({ game }: { game: GameInfo }): VNode | null {
  const ui = useUi();
  if (game.looks.length === 1) return null;
  const { looks } = aboutOf(game, ui);
  return (
    <Field label={ui.text.look}>
      <Choices
        label={ui.text.look}
        options={game.looks.map(({ id }) => ({ id, name: looks?.[id]?.name ?? id }))}
        chosen={lookOf(game, ui.settings).id}
        choose={(look) => ui.preferences.change({ looks: { [game.id]: look } })}
      />
    </Field>
  );
}
