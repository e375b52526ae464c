import type { Area } from '../../../logic/geometry/Area';
import { at } from '../../../logic/helpers/at';
import { inRows } from '../../../logic/helpers/inRows';
import type { Grid } from '../../../logic/trigame/Grid';
import type { Gems, GemsEvent } from '../../../logic/trigame/gems/Gems';
import { GEMS, LADDER, rungOf } from '../../../logic/trigame/shapes';
import { GOAL } from '../../../logic/trigame/TriGame';
import type { Art } from '../../../objects/Art';
import { GemsBoard } from '../../../objects/trigame/gems/GemsBoard';
import { Ladder } from '../../../objects/trigame/gems/Ladder';
import { unveiledArt } from '../../../objects/trigame/gems/Unveiling';
import { pieceArt } from '../../../objects/trigame/pieceArt';
import type { Action } from '../../../platform/input/Action';
import type { HudButton, HudModel, TextCell } from '../../../ui/hud/HudModel';
import { DealingScene } from '../DealingScene';
import {
  choiceInWords,
  gemTitle,
  helpQuestion,
  ladderInWords,
  pieceInWords,
  promptFor,
  type News,
} from './gemsWords';
import { Rescue } from './Rescue';

/** Each of the HUD's rooms for the ladder, and how many rungs it shows. */
const LADDERS = { case: LADDER.length, ladder: 2 };

/** The long game, up the ladder of gems. */
export class GemsScene extends DealingScene<Gems, GemsBoard> {
  override readonly followsFinger = true;
  private ladders: Ladder[] = [];
  private news: News | undefined;
  private readonly rescue = new Rescue({
    rules: () => this.rules,
    cellAt: (point) => this.board.tray.cellAt(point),
    show: () => this.showChoice(),
    refuse: () => this.services.sound.play('refuse'),
    play: (turn) => this.controls.play(turn),
  });

  /** The window fills once for each rung. */
  protected get windowScore(): number {
    const { rung, progress } = this.rules;
    return Math.floor((rung + progress) * GOAL);
  }

  hudModel(): HudModel {
    const { rules, words, controls } = this;
    const ladder = ladderInWords(rules.rung, words);
    return {
      shape: 1,
      stats: [
        this.scoreStat,
        ...this.bestStats('goal'),
        { name: 'ladder', label: words.gems.aim, value: ladder, drawn: true, steady: true },
        this.nextStat,
      ],
      rooms: [{ name: 'window' }, { name: 'case' }],
      buttons: this.buttons,
      pad: 'unseen',
      prompt: promptFor(rules, this.rescue.choice, this.news, controls.isNewcomer, words),
      textCopy: this.textCopy(),
    };
  }

  override act(action: Action): boolean {
    if (this.rescue.act(action)) return true;
    if (action.type !== 'erase') return !this.rescue.choice && super.act(action);
    if (this.controls.session.canUndo) void this.help(() => this.controls.undo());
    return true;
  }

  override react(events: GemsEvent[]): void {
    const { board, rules, words } = this;
    const { sound, notices } = this.services;
    const [first] = events;
    board.hurry();
    if (first?.type === 'turned') {
      board.seal(first.cell);
      sound.play('join');
      notices.announce(words.gems.turned(words.shapes[first.piece.shape]));
    } else if (first) super.react(events);
    const [place] = this.ladders.map((ladder) => ladder.climbTo(rules.rung));
    const found = events.find((event) => event.type === 'discovered');
    if (found) {
      this.news = { gem: found.gem, moves: rules.state.moves };
      board.unveil(found.gem, gemTitle(found.gem, words), found.cell, place);
      board.art.paintAhead(this.artToCome());
      sound.play('record', rungOf(found.gem) - rungOf(at(GEMS, 0)));
    }
    if (rules.isBlocked) sound.play('bad');
    this.offer(board);
  }

  override dismiss(): boolean {
    return this.rescue.cancel();
  }

  /** Keep and End game stand where Hint and Undo otherwise do. */
  override screenName(): string {
    return `${this.rules.isBlocked} ${this.rescue.kept}`;
  }

  /** Every game ends blocked, so the last sight is of its best gem. */
  override finale(): number {
    const { grid, bestGem } = this.rules;
    const cell = grid.cells.findIndex((piece) => piece?.shape === bestGem);
    return Math.max(
      super.finale(),
      bestGem ? this.board.unveil(bestGem, gemTitle(bestGem, this.words), cell) : 0,
    );
  }

  summary(): { title: string; line: string; detail: string } {
    const { rules, words } = this;
    return {
      title: rules.bestGem ? words.gems.best(words.shapes[rules.bestGem]) : words.full,
      line: words.summary(rules.score, rules.state.moves),
      // It is stored, so it must read in any language. A bare number would be taken for a second score.
      detail: `◆ ${rules.rung}`,
    };
  }

  protected draw(room: Area): GemsBoard {
    const { hud } = this.services;
    const board = new GemsBoard(this, room, this.rules.grid);
    this.furnish(board);
    this.ladders = Object.entries(LADDERS).flatMap(([name, count]) =>
      hud.area(name).width ? new Ladder(board, hud.area(name), count, this.rules.rung) : [],
    );
    this.offer(board);
    return board;
  }

  protected override textCopy(): TextCell[][] {
    const { shownGrid, turnable, rescue, words, text } = this;
    const cells = shownGrid.cells.map((piece, cell): TextCell => {
      const label = piece ? pieceInWords(piece.shape, words) : text.empty;
      return turnable.includes(cell) ? { label, run: () => rescue.pick(cell) } : { label };
    });
    return inRows(cells, shownGrid.side);
  }

  protected override artToCome(): Art[] {
    const { tile, area } = this.board.tray;
    const inReach = GEMS.filter((gem) => rungOf(gem) <= Math.max(3, this.rules.rung + 1));
    const large = inReach.slice(-1).map((gem) => unveiledArt(gem, area));
    return [...super.artToCome(), ...inReach.map((gem) => pieceArt(gem, tile)), ...large];
  }

  /** The cells that are lit: during a rescue, and on a blocked board even before one. */
  private get turnable(): number[] {
    const { rules, rescue } = this;
    return rescue.choice?.cells ?? (rules.isBlocked ? rules.turns.map(({ cell }) => cell) : []);
  }

  /** With any turn that is being tried. */
  private get shownGrid(): Grid {
    const turn = this.rescue.choice?.turn;
    return (turn ? this.rules.after(turn) : this.rules).grid;
  }

  private get buttons(): HudButton[] {
    const { gems } = this.words;
    const hint = this.hintButton(() => void this.help(() => this.hint()));
    const undo = { ...this.undoButton(), run: () => void this.help(() => this.controls.undo()) };
    const end: HudButton = {
      label: gems.end,
      icon: 'flag',
      letter: 'E',
      run: () => this.controls.play('end'),
    };
    return this.rescue.buttons(gems, [this.rules.isBlocked ? end : hint, undo]);
  }

  /** Once there is a gem, one stray press must not cost the game its ranking. */
  private async help(run: () => void): Promise<void> {
    const { controls, rules } = this;
    const agrees = (): Promise<boolean> => controls.confirm(() => helpQuestion(this.words));
    if (!controls.ranked || !rules.bestGem || (await agrees())) run();
  }

  private offer(board: GemsBoard): void {
    board.offer(this.shownGrid, this.turnable, this.rescue.choice);
  }

  private showChoice(): void {
    const { sound, notices } = this.services;
    const { choice } = this.rescue;
    this.board.hurry();
    this.offer(this.board);
    sound.play(choice?.turn ? 'shuffle' : choice ? 'click' : 'unpick');
    if (choice)
      notices.announce(
        choiceInWords(this.shownGrid, choice.cursor, this.rowAndColumn(choice.cursor), this.words),
      );
    this.controls.refresh();
  }
}
