import { LetterDraw } from '../../logic/anagram/LetterDraw';
import { RACK_SIZE } from '../../logic/anagram/state';
import type { Words } from '../../logic/anagram/Words';
import { cleanName } from '../../logic/names';
import { Random } from '../../logic/Random';
import { button, nameField } from '../controls';
import { el } from '../dom';
import { lookOf } from '../GameInfo';
import { setUpActions } from '../setUpActions';
import type { SetUp } from '../SetUpScreen';
import './pickLetters.css';

/** The set-up screen: the player's name, and the nine letters of the first round. */
export const pickLetters =
  (dictionary: Words): SetUp =>
  (context) => {
    const { locale, preferences, sound, notices } = context.ui;
    const draw = new LetterDraw(Random.stream(context.seed, 'set-up'), dictionary);
    /** The letters from this place on have just arrived. */
    let firstNew = RACK_SIZE;
    let form: HTMLElement | undefined;
    const focusNext = (): void => form?.querySelector<HTMLElement>(draw.full ? '.main' : '.first')?.focus();

    const add = (how: 'vowel' | 'consonant' | 'automatic') => (): void => {
      firstNew = how === 'automatic' ? 0 : draw.letters.length;
      draw[how]();
      sound.play(how === 'automatic' ? 'shuffle' : 'pick', firstNew);
      notices.announce(draw.letters.slice(firstNew).split('').join(' '));
      context.refresh();
      firstNew = RACK_SIZE;
      if (draw.full) focusNext();
    };

    const slot = (index: number): HTMLElement => {
      const letter = draw.letters[index];
      const element = el(index >= firstNew ? 'span.new' : 'span', {}, letter && el('b', {}, letter));
      element.style.setProperty('--turn', String(index - firstNew));
      return element;
    };

    return () => {
      const { text } = locale;
      const words = text.games.anagram;
      const rename = (typed: string): void => preferences.change({ name: cleanName(typed) });
      const random = button({
        label: words.randomLetters,
        icon: 'dice',
        main: !draw.full,
        run: add('automatic'),
      });
      random.classList.add('first');
      form = el(
        'div.form.pick-letters',
        {},
        el('img.mascot', { src: lookOf(context.game, preferences.now).card, alt: '' }),
        nameField(text, { name: preferences.now.name, locked: context.again, rename, onEnter: focusNext }),
        el('h2', {}, words.pickLetters),
        el(
          'div.letters',
          { translate: 'no' },
          ...Array.from({ length: RACK_SIZE }, (_, index) => slot(index)),
        ),
        el(
          'div.actions',
          {},
          button({ label: words.vowel, icon: 'plus', disabled: draw.full, run: add('vowel') }),
          button({ label: words.consonant, icon: 'plus', disabled: draw.full, run: add('consonant') }),
          random,
        ),
        setUpActions(context, draw.full ? () => context.start({ rack: draw.letters }) : undefined),
      );
      return [form];
    };
  };
