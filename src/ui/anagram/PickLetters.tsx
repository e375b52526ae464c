import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LetterDraw } from '../../logic/anagram/LetterDraw';
import { RACK_SIZE } from '../../logic/anagram/state';
import type { Words } from '../../logic/anagram/Words';
import { Random } from '../../logic/core/Random';
import { cleanName } from '../../logic/records/names';
import type { AnagramWords } from '../../text/anagram/en';
import { Button, Knob } from '../controls/Button';
import { NameField } from '../controls/NameField';
import { useUi } from '../core/mount';
import { SetUpActions, type SetUpProps } from '../screens/SetUpScreen';
import './pickLetters.css';

/** The set-up screen: the player's name, and the nine letters of the first round. */
export function PickLetters(props: SetUpProps<AnagramWords> & { dictionary: Words }): VNode {
  const { words, again, seed, dictionary, start, quit } = props;
  const { settings, preferences, sound, notices } = useUi();
  const [draw] = useState(() => new LetterDraw(Random.stream(seed, 'set-up'), dictionary));
  // The letters from `firstNew` on came with the last press.
  const [{ firstNew, presses }, setLast] = useState({ firstNew: RACK_SIZE, presses: 0 });
  const form = useRef<HTMLDivElement>(null);
  const focusNext = (): void =>
    form.current?.querySelector<HTMLElement>(draw.full ? '.main' : '.first')?.focus();
  useLayoutEffect(() => {
    if (draw.full) focusNext();
    // Where the screen scrolls, the focus may have taken the warning out of view.
    if (draw.shortage) form.current?.querySelector('.task')?.scrollIntoView({ block: 'nearest' });
  }, [presses]);

  const add = (how: 'vowel' | 'consonant' | 'automatic') => (): void => {
    const from = how === 'automatic' ? 0 : draw.letters.length;
    draw[how]();
    sound.play(how === 'automatic' ? 'shuffle' : 'pick', from);
    notices.announce(draw.letters.slice(from).split('').join(' '));
    setLast({ firstNew: from, presses: presses + 1 });
  };
  const slot = (_: unknown, index: number): VNode => (
    <span
      key={`${presses} ${index}`}
      class={index >= firstNew ? 'new' : undefined}
      style={{ '--turn': index - firstNew }}
    >
      {draw.letters[index] && <b>{draw.letters[index]}</b>}
    </span>
  );
  return (
    <div ref={form} class="form pick-letters">
      <div class="conjurer" data-pose={draw.shortage ? 'dismayed' : draw.full ? 'pleased' : 'rest'} />
      <div class="placard">
        <NameField
          name={settings.name}
          locked={again}
          rename={(typed) => preferences.change({ name: cleanName(typed) })}
          onEnter={focusNext}
        />
      </div>
      <div class="task">
        <h2>{words.pickLetters}</h2>
        <p role="status">{draw.shortage && words.shortOf[draw.shortage]}</p>
      </div>
      <div class="counter">
        <div class="letters" translate={false}>
          {Array.from({ length: RACK_SIZE }, slot)}
        </div>
        <div class="draws">
          <Knob label={words.vowel} icon="plus" disabled={draw.full} run={add('vowel')} />
          <Button
            class="first"
            label={words.randomLetters}
            icon="dice"
            main={!draw.full}
            run={add('automatic')}
          />
          <Knob label={words.consonant} icon="plus" disabled={draw.full} run={add('consonant')} />
        </div>
      </div>
      <SetUpActions quit={quit} play={draw.full ? () => start({ rack: draw.letters }) : undefined} />
    </div>
  );
}
