import type { Hunt } from '../../../logic/anagram/hunt/Hunt';
import type { HuntEvent } from '../../../logic/anagram/hunt/moves';
import { centredIn, type Area } from '../../../logic/geometry/Area';
import type { Point } from '../../../logic/geometry/direction';
import { HuntBoard } from '../../../objects/anagram/hunt/HuntBoard';
import { shareRoom, type Rooms } from '../../../objects/anagram/hunt/layout';
import { MeaningLines } from '../../../objects/anagram/MeaningLines';
import { springCards } from '../../../objects/anagram/springCards';
import type { Art } from '../../../objects/Art';
import { confetti, sparkArt } from '../../../objects/effects';
import { palette, tones } from '../../../palette';
import type { HudButton, HudModel, Room, Stat } from '../../../ui/hud/HudModel';
import { spelled } from '../commentary';
import { hatMouth } from '../hatMouth';
import { huntTextCopy } from './huntTextCopy';
import { remarkOn } from './remarks';
import { showEvent } from './showEvent';
import { SpellingScene } from './SpellingScene';

/** What a level's hunt and the timed one both show. */
export abstract class HuntScene<Game extends Hunt> extends SpellingScene<Game> {
  /** Looked up ahead, since the results cannot wait for a download. */
  private readonly meanings = new Map<string, string | undefined>();

  override create(): void {
    super.create();
    this.announceRack();
  }

  hudModel(): HudModel {
    const { rules, words, glossary } = this;
    const { isClosed, answer } = rules.round;
    const awaitsNext = isClosed && !rules.outcome;
    return {
      shape: 1.7,
      stats: this.stats(),
      rooms: [{ name: 'answer' }, { name: 'wheel' }, ...(this.rooms?.() ?? [])],
      // The styles place these by their order.
      buttons: [
        awaitsNext
          ? {
              label: words.meanings.title,
              icon: 'help',
              run: () => glossary.show(rules.rack.words.toReversed()),
            }
          : { label: words.shuffle, icon: 'shuffle', run: () => this.play({ type: 'shuffle' }) },
        this.hintButton(() => this.hint(), isClosed || rules.wordToHint === undefined),
        {
          label: awaitsNext ? words.hunt.nextRack : words.hunt.enter,
          icon: awaitsNext ? 'next' : 'check',
          main: true,
          disabled: answer.length === 0 && !awaitsNext,
          run: () => void this.submit(),
        },
        {
          label: words.clear,
          icon: 'erase',
          disabled: answer.length === 0,
          run: () => this.play({ type: 'clear' }),
        },
        this.endButton(),
      ],
      prompt: this.remark?.(words.hunt) ?? this.standingLine(),
      textCopy: huntTextCopy(
        rules,
        words,
        (move) => this.play(move),
        (word) => glossary.show([word]),
      ),
    };
  }

  react(events: HuntEvent[]): void {
    const { sound, notices } = this.services;
    const { rules: hunt, words } = this;
    if (events.some(({ type }) => type === 'dealt')) {
      [this.cursor, this.remark] = [undefined, undefined];
      this.redraw();
      this.showDeal();
    }
    const { board, mascot, hat } = this;
    board.wheel?.show();
    board.shelf?.show();
    this.lookUpLongest();
    for (const event of events) {
      showEvent({ board, hunt, sound, mascot, hat }, event);
      this.remark = remarkOn(event, hunt) ?? this.remark;
      if (event.type === 'closed') this.close();
      else if (event.type === 'shuffled' || event.type === 'dealt') this.announceRack();
      else if (event.type === 'found') notices.announce(`${event.word}. ${this.share}`);
      else if (!('word' in event)) notices.announce(words.answer(spelled(hunt.answer)));
    }
  }

  finale(): number {
    const { board, rules } = this;
    this.services.sound.play(this.celebrates ? 'win' : 'lose');
    if (this.celebrates) springCards(board, this.hat, Math.round((board.shelf?.area.height ?? 40) * 0.55));
    // Missed words need time to be read.
    return rules.missing.length > 0 ? 2600 : 1900;
  }

  protected abstract stats(): Stat[];
  protected rooms?(): Room[];
  /** Finishes with what has been earned, or gives up. */
  protected abstract endButton(): HudButton;
  /** What the Rabbit says while it has no remark. Undefined leaves it to the level's lesson. */
  protected abstract standingLine(): string | undefined;

  protected get share(): string {
    const { round, rack } = this.rules;
    return this.words.hunt.share(round.found.length, rack.words.length);
  }

  /** The best word, with its meaning if that has come. */
  protected get bestWordLine(): string {
    const word = this.rules.bestWord;
    const meaning = this.meanings.get(word);
    return meaning ? `${word}: ${meaning}` : this.words.hunt.bestWord(word);
  }

  protected hint(): void {
    this.play({ type: 'hint' });
  }

  protected finishButton(icon: HudButton['icon'], urged: boolean): HudButton {
    const disabled = this.rules.round.isClosed;
    return {
      label: this.words.hunt.finish,
      icon,
      urged: urged && !disabled,
      disabled,
      run: () => this.play({ type: 'finish' }),
    };
  }

  protected giveUpButton(kind: 'level' | 'timed'): HudButton {
    const giveUp = async (): Promise<void> => {
      const agreed = await this.controls.confirm((text) => {
        const { title, [kind]: message } = this.words.hunt.giveUp;
        return { title, message, yes: title, no: text.discard.no };
      });
      if (agreed) this.play({ type: 'finish' });
    };
    return { label: this.words.hunt.giveUp.title, icon: 'flag', run: () => void giveUp() };
  }

  protected draw(room: Area): HuntBoard {
    const { rules } = this;
    const board = new HuntBoard(this, this.roomsIn(room), rules);
    this.pointAt(this.cursor, board);
    this.lookUpLongest();
    if (rules.round.isClosed) this.explainBestWord(board);
    return board;
  }

  protected override showDeal(): void {
    this.board.wheel?.spin({ dealt: true });
  }

  protected override artToCome(): Art[] {
    const { board } = this;
    const sparks = [tones.yellow.face, palette.text].map((colour) => sparkArt(board, colour));
    return [...(board.wheel?.pickedArt ?? []), ...sparks];
  }

  private get hat(): Point {
    const { mascot, board } = this;
    return hatMouth(mascot, board.wheel?.layout.area ?? board.track);
  }

  private roomsIn(bill: Area): Rooms {
    const { hud } = this.services;
    const table = { answer: hud.area('answer'), wheel: hud.area('wheel') };
    if (table.wheel.width > 0) return { bill, table };
    return hud.ending ? { bill } : shareRoom(bill);
  }

  /** For the reveal. It waits for the first find, so that the game's own download has the connection. */
  private lookUpLongest(): void {
    const { rack, round } = this.rules;
    if (round.found.length === 0 && !round.isClosed) return;
    for (const word of rack.words.filter(({ length }) => length === rack.letters.length))
      void this.glossary.meaningOf(word).then((meaning) => this.meanings.set(word, meaning));
  }

  private close(): void {
    const { board, rules } = this;
    this.remark = undefined;
    this.pointAt(undefined);
    this.explainBestWord(board);
    this.services.notices.announce(`${this.share}. ${this.bestWordLine}`);
    if (rules.missing.length === 0) confetti(board, this.services.hud.area('board'));
  }

  /** In the magic circle, which the tiles have left. */
  private explainBestWord(board: HuntBoard): void {
    const circle = board.wheel?.layout.area;
    if (!circle) return;
    const meaning = this.glossary.meaningOf(this.rules.bestWord).finally(() => this.services.stage.wake());
    const room = centredIn(circle, circle.width * 0.8, circle.height * 0.6);
    new MeaningLines(board, room, Math.max(12, circle.width * 0.075), meaning);
  }

  private announceRack(): void {
    this.services.notices.announce(this.words.letters(spelled(this.rules.board[0])));
  }
}
