import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Point } from '../../logic/geometry/direction';
import { Button, IconButton, Knob, type ButtonModel } from '../controls/Button';
import type { IconName } from '../controls/Icon';
import type { GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';
import { Dialog } from './Dialog';
import { useDock } from './useDock';

export type NextStep = ButtonModel & { icon: IconName };

interface SheetProps {
  game: GameInfo;
  title: string;
  /** The first is the main one. */
  steps: (NextStep | undefined)[];
  invitesRetry: boolean;
  onTapOutside: (point: Point) => void;
  children: ComponentChildren;
}

const leadsOut = ({ icon }: NextStep): boolean => icon === 'map' || icon === 'home';

/** In the top dialog. */
export const focusNextStep = (): void =>
  document.querySelector<HTMLElement>('dialog:last-of-type .next .main')?.focus();

/** The frame of any results: one main step, a row of knobs, and the nearest way out in the corner, as in the HUD. */
export function ResultsSheet({
  game,
  title,
  steps,
  invitesRetry,
  onTapOutside,
  children,
}: SheetProps): VNode {
  const { text } = useUi();
  const next = useRef<HTMLDivElement>(null);
  useDock(next);
  const [main, ...others] = steps.filter((step) => step !== undefined);
  const wayOut = others.find(leadsOut);
  return (
    <Dialog
      title={title}
      tone={game.tone}
      corner={wayOut && <IconButton {...wayOut} class="way-out" />}
      onTapOutside={onTapOutside}
    >
      {children}
      <div ref={next} class="next">
        {invitesRetry && <p>{text.results.oneMore}</p>}
        {main && <Button {...main} main />}
      </div>
      <div class="extras">{others.map((step) => !leadsOut(step) && <Knob {...step} />)}</div>
    </Dialog>
  );
}
