import type { Point } from '../../../logic/geometry/direction';
import { Choice } from '../../../logic/trigame/gems/Choice';
import type { Gems } from '../../../logic/trigame/gems/Gems';
import type { Turn } from '../../../logic/trigame/moves';
import type { Action } from '../../../platform/input/Action';
import type { TriGameWords } from '../../../text/trigame/en';
import type { HudButton } from '../../../ui/hud/HudModel';

interface Surroundings {
  rules(): Gems;
  cellAt(point: Point): number | undefined;
  /** The choice has begun, changed or been given up. */
  show(): void;
  refuse(): void;
  play(turn: Turn): void;
}

/** Takes a player through a rescue, by any device. */
export class Rescue {
  choice: Choice | undefined;
  /** How many have been played since the scene began. */
  kept = 0;

  constructor(private readonly scene: Surroundings) {}

  /** Returns whether the action was the rescue's. While one is being chosen, all are but a button's letter. */
  act(action: Action): boolean {
    const { choice, scene } = this;
    const cell = action.type === 'tap' || action.type === 'hover' ? scene.cellAt(action) : undefined;
    // A tap opens one only on a blocked board: elsewhere it may be a swipe that fell short.
    if (action.type === 'tap' && cell !== undefined && (choice ?? scene.rules().isBlocked)) this.pick(cell);
    else if (!choice) return action.type === 'confirm' && this.begin();
    else if (action.type === 'confirm') return choice.turn ? this.keep() : this.pick(choice.cursor);
    else if (action.type === 'erase') this.stepBack(choice);
    else if (action.type === 'hover') return this.hover(choice, cell);
    else if (action.type === 'direction' && !action.repeat) {
      choice.steer(action.direction);
      scene.show();
    }
    return action.type !== 'letter';
  }

  /** Rescue and the `others` or, during a choice, Cancel in Rescue's place and Keep. */
  buttons(words: TriGameWords['gems'], others: HudButton[]): HudButton[] {
    const { choice } = this;
    if (choice)
      return [
        { label: words.cancel, icon: 'close', letter: 'R', run: () => this.cancel() },
        { label: words.keep, icon: 'check', main: true, disabled: !choice.turn, run: () => this.keep() },
      ];
    const { isBlocked, turns, state } = this.scene.rules();
    const rescue: HudButton = {
      label: words.rescue(state.rescues),
      icon: 'turn',
      letter: 'R',
      run: () => this.begin(),
    };
    return [{ ...rescue, disabled: turns.length === 0, urged: isBlocked }, ...others];
  }

  /** Returns whether there is a rescue to use. With a cell, that triangle is picked at once. */
  private begin(cell?: number): boolean {
    const { turns, grid } = this.scene.rules();
    if (turns.length === 0) return false;
    this.choice = new Choice(turns, grid.side);
    if (cell !== undefined) this.choice.pick(cell);
    this.scene.show();
    return true;
  }

  pick(cell: number): true {
    if (!this.choice) this.begin(cell);
    else if (this.choice.pick(cell)) this.scene.show();
    else this.scene.refuse();
    return true;
  }

  private keep(): true {
    const turn = this.choice?.turn;
    this.choice = undefined;
    this.kept++;
    if (turn) this.scene.play(turn);
    return true;
  }

  /** Returns whether one was being chosen. */
  cancel(): boolean {
    if (!this.choice) return false;
    this.choice = undefined;
    this.scene.show();
    return true;
  }

  private stepBack(choice: Choice): void {
    if (!choice.turn) this.choice = undefined;
    choice.turn = undefined;
    this.scene.show();
  }

  private hover(choice: Choice, cell: number | undefined): boolean {
    if (choice.turn || cell === undefined || cell === choice.cursor || !choice.cells.includes(cell))
      return false;
    choice.cursor = cell;
    this.scene.show();
    return true;
  }
}
