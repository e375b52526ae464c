import animals from '../../../assets/spot/covers/animals.avif';
import finki from '../../../assets/spot/covers/finki.avif';
import nature from '../../../assets/spot/covers/nature.avif';
import skopje from '../../../assets/spot/covers/skopje.avif';
import { CATEGORIES } from '../../logic/spot/picture';
import { button, plainButton } from '../controls';
import { showHelp } from '../dialogs/help';
import { el } from '../dom';
import type { SetUp } from '../SetUpScreen';
import './pickCategory.css';

const COVERS = { finki, nature, animals, skopje };

/** The set-up screen: the four categories, each as a picture. */
export const pickCategory: SetUp =
  ({ ui, game, start, quit }) =>
  () => {
    const { text } = ui.locale;
    const words = text.games.spot;
    const categories = CATEGORIES.map((category) =>
      plainButton(
        'category.first',
        () => start({ category }),
        el('img', { src: COVERS[category], alt: '', draggable: 'false' }),
        el('span', {}, words.categories[category]),
      ),
    );
    const actions = el(
      'div.actions',
      {},
      button({ label: text.howToPlay, icon: 'help', run: () => showHelp(ui, game) }),
      button({ label: text.quit, icon: 'home', run: quit }),
    );
    return [
      el(
        'div.pick-category',
        {},
        el('h2', {}, words.pickCategory),
        el('div.categories', {}, ...categories),
        actions,
      ),
    ];
  };
