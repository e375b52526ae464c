import noticesAddress from '../../../THIRD-PARTY-NOTICES.txt';
import { el } from '../dom';
import type { Ui } from '../Ui';

const ORIGINALS = [
  'petitPapillon/ProjectAnagramMagic',
  'Sandra012/SpotTheDifference',
  'Gago993/TriGame',
  'sarka-stepankova/NPRG031-zp',
  'tom2411/m1_prggraphique_opengles',
];

export function showCredits({ dialogs, locale }: Ui): void {
  const notices = el('pre', { lang: 'en', tabindex: 0 }, locale.text.loading);
  dialogs.open({
    kind: 'credits',
    render: () => {
      const { title, originals, thanks } = locale.text.credits;
      const list = el('ul', { translate: 'no' }, ...ORIGINALS.map((name) => el('li', {}, name)));
      return { title, body: [el('p', {}, originals), list, el('p', {}, thanks), notices] };
    },
  });
  void fetch(noticesAddress)
    .then((response) => (response.ok ? response.text() : Promise.reject(new Error(response.statusText))))
    .catch(() => locale.text.problems.download({ file: 'THIRD-PARTY-NOTICES.txt' }))
    .then((content) => (notices.textContent = content));
}
