import noticesAddress from '../../../THIRD-PARTY-NOTICES.txt';
import { el } from '../dom';
import type { Ui } from '../Ui';

export function showCredits({ dialogs, locale, games }: Ui): void {
  const notices = el('pre', { lang: 'en', tabindex: 0 }, locale.text.loading);
  dialogs.open({
    kind: 'credits',
    render: () => {
      const { title, originals, thanks } = locale.text.credits;
      const list = el(
        'ul',
        { translate: 'no' },
        ...games.map(({ original }) => original && el('li', {}, original)),
      );
      return { title, body: [el('p', {}, originals), list, el('p', {}, thanks), notices] };
    },
  });
  void fetch(noticesAddress)
    .then((response) => (response.ok ? response.text() : Promise.reject(new Error(response.statusText))))
    .catch(() => locale.text.problems.download({ file: 'THIRD-PARTY-NOTICES.txt' }))
    .then((content) => (notices.textContent = content));
}
