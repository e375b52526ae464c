import type { VNode } from 'preact';
import animals from '../../../assets/spot/covers/animals.svg';
import finki from '../../../assets/spot/covers/finki.svg';
import home from '../../../assets/spot/covers/home.svg';
import nature from '../../../assets/spot/covers/nature.svg';
import skopje from '../../../assets/spot/covers/skopje.svg';
import travel from '../../../assets/spot/covers/travel.svg';
import { CATEGORIES } from '../../logic/spot/picture';
import type { SpotWords } from '../../text/spot/en';
import { Knob } from '../controls/Button';
import { useUi } from '../core/mount';
import { showHelp } from '../dialogs/Help';
import type { SetUpProps } from '../screens/SetUpScreen';
import { useChoice } from '../screens/useChoice';
import { albumKnob, type AlbumSource } from './Album';
import './pickCategory.css';

const COVERS = { finki, nature, animals, skopje, home, travel };

/** The set-up screen: the categories, each as a painting on the gallery's wall. */
export function PickCategory(props: SetUpProps<SpotWords> & { source: AlbumSource }): VNode {
  const { game, words, start, quit, source } = props;
  const ui = useUi();
  const [last, remember] = useChoice(props, 'category', CATEGORIES[0]);
  const choose = (category: string): void => {
    remember(category);
    start({ category });
  };
  return (
    <div class="pick-category">
      <h2>{words.pickCategory}</h2>
      <div class="categories">
        {CATEGORIES.map((category) => (
          <button class={category === last ? 'category first' : 'category'} onClick={() => choose(category)}>
            <img src={COVERS[category]} alt="" draggable={false} />
            <span>{words.categories[category]}</span>
          </button>
        ))}
      </div>
      <div class="actions">
        <Knob {...albumKnob(ui, source, start)} />
        <Knob label={ui.text.howToPlay} icon="help" run={() => showHelp(ui, game)} />
        <Knob label={ui.text.quit} icon="home" run={quit} />
      </div>
    </div>
  );
}
