import rabbit from '../../../assets/anagram/rabbit.svg';
import type { Anagram } from '../../logic/anagram/Anagram';
import type { AnagramEvent, RoundResult } from '../../logic/anagram/moves';
import { RACK_SIZE } from '../../logic/anagram/state';
import { centreOf, contains, type Area } from '../../logic/geometry/Area';
import { STEP, type Direction, type Point } from '../../logic/geometry/direction';
import { AnagramBoard, type Report } from '../../objects/anagram/AnagramBoard';
import { RABBIT, Rabbit } from '../../objects/anagram/Rabbit';
import { starArt, Stars } from '../../objects/anagram/Stars';
import type { Art } from '../../objects/Art';
import { confetti, floatText, sparkArt } from '../../objects/effects';
import { Pie } from '../../objects/Pie';
import { palette, tones } from '../../palette';
import type { Action } from '../../platform/input/Action';
import type { AnagramWords } from '../../text/anagram/en';
import type { HudModel } from '../../ui/hud/HudModel';
import { GameScene } from '../GameScene';

const BEST_WORDS_SHOWN = 3;
/** Semitones: each letter of the answer sounds a step higher. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14];

const spelled = (letters: string): string => letters.split('').join(' ');

export class AnagramScene extends GameScene<Anagram, AnagramBoard, AnagramWords> {
  private pie: Pie | undefined;
  /** The place in the rack that a gamepad or the arrows point at. */
  private cursor: number | undefined;

  override preload(): void {
    super.preload();
    this.loadImage(RABBIT, rabbit);
  }

  override create(): void {
    super.create();
    this.announceRack();
  }

  hudModel(): HudModel {
    const { rules, words, text, controls } = this;
    const { secondsLeft, submitted } = rules;
    const takeBack = (): void => controls.play({ type: 'takeBack' });
    return {
      shape: 1.3,
      stats: [
        { name: 'round', label: words.round, value: `${rules.round}/${rules.rounds}` },
        { name: 'score', label: controls.about.score, value: text.format.number(rules.score) },
        {
          name: 'name',
          label: text.name,
          value: this.services.preferences.now.name || text.player,
          steady: true,
        },
        { name: 'longest', label: words.longestWord, value: rules.longestWord || '–' },
      ],
      rooms: secondsLeft === undefined ? [] : [{ name: 'pie', label: text.secondsLeft(secondsLeft) }],
      buttons: [
        {
          label: words.shuffle,
          icon: 'shuffle',
          disabled: submitted,
          run: () => controls.play({ type: 'shuffle' }),
        },
        {
          label: submitted ? words.nextRound : words.done,
          icon: submitted ? 'next' : 'check',
          main: true,
          run: () => this.goOn(),
        },
      ],
      // The line under the answer gives the first-time prompt, where it covers no tile.
      prompt: '',
      textCopy: [
        rules.rack.map(({ id, letter, used }) => ({
          label: used ? words.used(letter) : letter,
          run: () => controls.play({ type: 'pick', tile: id }),
        })),
        [{ label: words.answer(spelled(rules.board[1] ?? '')), run: takeBack }],
      ],
    };
  }

  act(action: Action): boolean {
    const { controls, rules } = this;
    if (action.type === 'letter') {
      this.pointAt(undefined);
      if (!action.repeat) controls.play({ type: 'letter', letter: action.letter });
    } else if (action.type === 'erase') controls.play({ type: 'takeBack' });
    else if (action.type === 'tap') this.tap(action);
    else if (action.type === 'direction' && !action.swipe) this.moveCursor(action.direction);
    else if (action.type !== 'confirm') return false;
    else if (action.final || rules.submitted) this.goOn();
    else if (this.cursor === undefined) this.pointAt(0);
    else this.pick(this.cursor);
    return true;
  }

  react(events: AnagramEvent[]): void {
    const { sound, notices } = this.services;
    const { rules, words } = this;
    for (const event of events) {
      if (event.type === 'dealt') {
        this.redraw();
        this.showDeal();
      } else this.board.show(rules);
      this.showVerdict(this.board);

      if (event.type === 'submitted') this.judge(event.result);
      else if (event.type === 'picked' || event.type === 'takenBack') {
        sound.play(event.type === 'picked' ? 'pick' : 'unpick', SCALE[rules.answer.length - 1]);
        notices.announce(
          `${words.answer(spelled(rules.board[1] ?? ''))} ${rules.verdict === 'valid' ? words.verdicts.valid : ''}`,
        );
      } else {
        sound.play('shuffle');
        this.announceRack();
      }
    }
  }

  protected override showDeal(): void {
    this.board.dealIn();
  }

  override screenName(): string {
    return `${this.rules.round} ${this.rules.submitted}`;
  }

  override refuse(reason: string): void {
    if (reason !== 'noSuchTile' && reason !== 'tileUsed') return;
    this.board.shake();
    this.services.sound.play('refuse');
    this.services.notices.announce(this.words.noSuchLetter);
  }

  override showTime(): boolean {
    return this.pie?.follow() ?? false;
  }

  finale(): number {
    if (this.rules.verdict === 'valid') {
      this.services.sound.play('win');
      for (const area of this.board.areas) confetti(this.board, area);
    }
    return 2200;
  }

  summary(): { title: string; line: string; detail: string } {
    const { rules, words } = this;
    const best = rules.scores.reduce((sum, round) => sum + round.best, 0);
    const { word } = rules.state.current;
    const rounds = rules.scores.map(({ points }) => points).join(' + ');
    const line = word ? `${rounds}. ${words.total(best)} ${words.lastWord(word)}` : words.total(best);
    return { title: words.finished, line, detail: rules.longestWord };
  }

  protected draw(room: Area): AnagramBoard {
    const { countdown, result } = this.rules;
    const board = new AnagramBoard(this, room, this.rules);
    this.pie = countdown && new Pie(board, this.services.hud.area('pie'), tones.mint.face, countdown);
    this.showVerdict(board);
    board.showCursor(result ? undefined : this.cursor);
    if (result) board.showReport(this.report(result), false);
    if (result?.verdict === 'valid') new Stars(board, board.layout.stars, this.words.stars);
    return board;
  }

  protected override artToCome(): Art[] {
    return [
      ...this.board.answerArt(this.rules),
      ...starArt(this.board.layout.stars, this.words.stars),
      sparkArt(this.board, palette.text),
    ];
  }

  private judge(result: RoundResult): void {
    const { sound, notices } = this.services;
    const { stars, answer, verdict } = this.board.layout;
    const report = this.report(result);
    this.pointAt(this.cursor);
    this.board.showReport(report, true);
    if (result.verdict === 'valid') {
      new Stars(this.board, stars, this.words.stars).blink();
      const end = { x: verdict.x + verdict.width * 0.88, y: centreOf(verdict).y };
      floatText(this.board, end, `+${result.points}`, Math.round(answer.height * 0.7), tones.mint.face);
    } else if (result.verdict !== 'empty')
      new Rabbit(this.board, this.board.ground, Math.round(answer.height * 2));
    sound.play(result.verdict === 'valid' ? 'good' : 'bad');
    notices.announce(
      `${this.words.verdicts[result.verdict]}. ${report.score}. ${report.heading}: ${report.words.join(', ')}.`,
    );
  }

  private report({ points, best, bestWords, word }: RoundResult): Report {
    const { words } = this;
    const shown = word ? [word] : bestWords.slice(0, BEST_WORDS_SHOWN);
    return {
      score: words.outOf(points, best),
      heading: word
        ? words.wordWas
        : best > (bestWords[0]?.length ?? 0)
          ? words.rareBest(best)
          : words.bestWords,
      words: shown,
    };
  }

  private showVerdict(board: AnagramBoard): void {
    const { words } = this;
    const { verdict, submitted, isFinale, round, answer } = this.rules;
    if (verdict === 'valid') board.showVerdict(words.verdicts.valid, tones.mint.face);
    else if (verdict && (submitted || verdict !== 'empty'))
      board.showVerdict(words.verdicts[verdict], submitted ? palette.danger : palette.quiet);
    else if (isFinale) board.showVerdict(words.finalRound, tones.yellow.face);
    else board.showVerdict(round === 1 && answer.length === 0 ? words.prompt : '', palette.quiet);
  }

  private announceRack(): void {
    const { rules, words } = this;
    const task = rules.isFinale ? ` ${words.finalRound}.` : '';
    this.services.notices.announce(
      `${words.round} ${rules.round}.${task} ${words.letters(spelled(rules.board[0] ?? ''))}`,
    );
  }

  private goOn(): void {
    this.controls.play({ type: this.rules.submitted ? 'next' : 'submit' });
  }

  private tap(point: Point): void {
    this.pointAt(undefined);
    if (contains(this.board.layout.answer, point)) this.controls.play({ type: 'takeBack' });
    else this.pick(this.board.socketAt(point));
  }

  private pick(socket: number): void {
    const tile = this.rules.rack[socket];
    if (tile && !tile.used) this.controls.play({ type: 'pick', tile: tile.id });
  }

  private moveCursor(direction: Direction): void {
    const { x, y } = STEP[direction];
    const { cursor } = this;
    const next = cursor === undefined ? 0 : cursor + x + y * this.board.layout.rackColumns;
    this.pointAt(
      y === 0 ? (next + RACK_SIZE) % RACK_SIZE : next < 0 ? cursor : Math.min(next, RACK_SIZE - 1),
    );
  }

  private pointAt(socket: number | undefined): void {
    this.cursor = socket;
    this.board.showCursor(this.rules.submitted ? undefined : socket);
  }
}
