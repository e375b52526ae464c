import hat from '../../../assets/anagram/hat.svg';
import host from '../../../assets/anagram/host.svg';
import rabbit from '../../../assets/anagram/rabbit.svg';
import type { Anagram } from '../../logic/anagram/Anagram';
import type { AnagramEvent, RoundResult } from '../../logic/anagram/moves';
import { contains, type Area } from '../../logic/geometry/Area';
import type { Point } from '../../logic/geometry/direction';
import { AnagramBoard } from '../../objects/anagram/AnagramBoard';
import { Showbill, starBand } from '../../objects/anagram/Showbill';
import { EMPTY_HAT, RABBIT } from '../../objects/anagram/Rabbit';
import { springCards } from '../../objects/anagram/springCards';
import { starArt, Stars } from '../../objects/anagram/Stars';
import type { Art } from '../../objects/Art';
import { sparkArt } from '../../objects/effects';
import { Pie } from '../../objects/Pie';
import type { Pose } from '../../objects/poses';
import { palette, tones } from '../../palette';
import type { Action } from '../../platform/input/Action';
import type { AnagramWords } from '../../text/anagram/en';
import type { Glossary } from '../../ui/anagram/meanings/Glossary';
import type { HudModel } from '../../ui/hud/HudModel';
import { GameScene, type SceneServices } from '../GameScene';
import type { PlayControls } from '../PlayControls';
import { anagramHud } from './anagramHud';
import { bestPossible, earnsApplause, plaque, report, spelled, spokenReport, wordsShown } from './commentary';
import { hatMouth } from './hatMouth';
import { RackInput } from './RackInput';
import { showVerdict } from './showVerdict';
import { SCALE } from './sounds';

export class AnagramScene extends GameScene<Anagram, AnagramBoard, AnagramWords> {
  protected override readonly hostSheet = host;
  private readonly rackInput = new RackInput(
    (move) => this.controls.play(move),
    (socket) => this.rules.rack[socket],
  );
  private pie: Pie | undefined;
  private clearing = false;

  constructor(
    services: SceneServices,
    controls: PlayControls<Anagram>,
    private readonly glossary: Glossary,
  ) {
    super(services, controls);
  }

  override preload(): void {
    super.preload();
    this.loadImage(RABBIT, rabbit);
    this.loadImage(EMPTY_HAT, hat);
  }

  override create(): void {
    super.create();
    this.announceRack();
  }

  hudModel(): HudModel {
    const { controls, text, words } = this;
    const name = this.controls.watchedName ?? this.services.preferences.now.name;
    return anagramHud({
      controls,
      text,
      words,
      name,
      goOn: () => this.goOn(),
      clear: () => this.clear(),
      explain: () => this.glossary.show(wordsShown(this.rules)),
    });
  }

  act(action: Action): boolean {
    const { submitted } = this.rules;
    if (action.type === 'confirm' && (action.final || submitted)) this.goOn();
    else if (action.type === 'tap' && submitted) this.explain(action);
    else return this.rackInput.act(action, this.board);
    return true;
  }

  react(events: AnagramEvent[]): void {
    const { sound, notices } = this.services;
    const { rules, words } = this;
    for (const event of events) {
      if (event.type === 'dealt') {
        this.redraw();
        this.showDeal();
      } else this.board.show(event.type === 'shuffled');
      this.board.plaque.show(...plaque(rules, words, this.controls.isWatched));

      if (event.type === 'submitted') this.judge(event.result);
      else if (event.type === 'picked' || event.type === 'takenBack') {
        if (this.clearing && rules.answer.length > 0) continue;
        if (rules.verdict === 'valid') this.mascot?.react('pleased');
        sound.play(event.type === 'picked' ? 'pick' : 'unpick', SCALE[rules.answer.length - 1]);
        notices.announce(
          `${words.answer(spelled(rules.board[1]))} ${rules.verdict === 'valid' ? words.verdicts.valid : ''}`,
        );
      } else {
        sound.play('shuffle');
        this.announceRack();
      }
    }
  }

  protected override showDeal(): void {
    this.board.dealFrom(this.hatMouth);
  }

  override screenName(): string {
    return `${this.rules.round} ${this.rules.submitted}`;
  }

  override refuse(reason: string): void {
    if (reason !== 'noSuchTile' && reason !== 'tileUsed') return;
    this.board.shake();
    this.mascot?.react('dismayed');
    this.services.sound.play('refuse');
    this.services.notices.announce(this.words.noSuchLetter);
  }

  override showTime(): boolean {
    return this.pie?.follow() ?? false;
  }

  finale(): number {
    if (earnsApplause(this.rules)) {
      this.services.sound.play('win');
      if (this.rules.verdict === 'valid') this.board.wave(3);
      springCards(this.board, this.hatMouth, Math.round(this.board.layout.answer.height * 0.62));
    }
    return 2200;
  }

  summary(): { title: string; line: string; detail: string } {
    const { rules, words } = this;
    const best = bestPossible(rules);
    const { word } = rules.state.current;
    const rounds = rules.scores.map(({ points }) => points).join(' + ');
    const line = word ? `${rounds}. ${words.total(best)} ${words.lastWord(word)}` : words.total(best);
    return { title: words.finished, line, detail: rules.longestWord };
  }

  protected draw(room: Area): AnagramBoard {
    const { countdown, result } = this.rules;
    const board = new AnagramBoard(this, room, this.rules);
    const { rack } = board.layout;
    this.pie = countdown && new Pie(board, this.services.hud.area('pie'), tones.mint.face, countdown);
    board.plaque.show(...plaque(this.rules, this.words, this.controls.isWatched));
    this.rackInput.showCursor(board);
    if (result) this.showbill(board, result);
    if (result?.verdict === 'valid') new Stars(board, starBand(rack), this.words.stars);
    return board;
  }

  protected override artToCome(): Art[] {
    const { board } = this;
    return [
      ...[tones.yellow.face, palette.text].map((colour) => sparkArt(board, colour)),
      ...board.answerArt,
      ...starArt(starBand(board.layout.rack), this.words.stars),
    ];
  }

  protected override mood(): Pose {
    const { rules } = this;
    if (rules.outcome) return earnsApplause(rules) || this.controls.isRecord ? 'won' : 'lost';
    if (rules.submitted) return rules.verdict === 'valid' ? 'pleased' : 'dismayed';
    return super.mood();
  }

  private get hatMouth(): Point {
    return hatMouth(this.mascot, this.board.layout.shelf);
  }

  private judge(result: RoundResult): void {
    const { sound, notices } = this.services;
    const { board, words, rules: game, mascot: host } = this;
    const told = report(result, game, words);
    this.rackInput.showCursor(board);
    this.showbill(board, result).unroll();
    showVerdict(result, { game, board, host, sound, words });
    notices.announce(`${words.verdicts[result.verdict]}. ${spokenReport(told)}`);
  }

  private showbill(board: AnagramBoard, result: RoundResult): Showbill {
    const told = report(result, this.rules, this.words);
    const meaning = this.glossary.meaningOf(told.word).finally(() => this.services.stage.wake());
    return new Showbill(board, board.layout.rack, told, result.verdict === 'valid', meaning);
  }

  private announceRack(): void {
    const { rules, words } = this;
    const task = rules.isFinale ? ` ${words.finalRound}.` : '';
    this.services.notices.announce(
      `${words.round} ${rules.round}.${task} ${words.letters(spelled(rules.board[0]))}`,
    );
  }

  private goOn(): void {
    this.controls.play({ type: this.rules.submitted ? 'next' : 'submit' });
  }

  /** Takes every letter back, a move for each, with one sound for them all. */
  private clear(): void {
    this.clearing = true;
    for (let left = this.rules.answer.length; left > 0; left--) this.controls.play({ type: 'takeBack' });
    this.clearing = false;
  }

  /** The meanings of the words in view, with the one under the tap first. */
  private explain(tap: Point): void {
    const { answer, rack } = this.board.layout;
    const shown = wordsShown(this.rules);
    this.rackInput.pointAt(undefined, this.board);
    // The player's own word is the last.
    if (contains(answer, tap)) this.glossary.show(shown.toReversed());
    else if (contains(rack, tap)) this.glossary.show(shown);
  }
}
