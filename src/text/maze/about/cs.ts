import type { About } from '../../GameText';

const lantern = {
  tagline: 'Posbírej jiskry. Jdou po tobě čtyři noční tvorové.',
  help: [
    'Posbírej všechny jiskry. Směr můžeš zvolit už před zatáčkou.',
    'Netopýr Mihotek, sova Houkalka, můra Prášilka i ropucha Kuňka tě připraví o\u00a0život.',
    'Lucerna je na chvíli oslní: chyť je, každý je aspoň za 10 bodů.',
  ],
};

export const about: About = {
  ...(import.meta.onPortal
    ? { title: 'Světluščino bludiště', ...lantern }
    : {
        title: 'Honba za mincemi',
        tagline: 'Posbírej všechny mince. Jdou po tobě čtyři duchové.',
        help: [
          'Vyraz doleva nebo doprava a posbírej všechny mince. Směr můžeš zvolit už před zatáčkou.',
          'Dotyk ducha tě stojí jeden ze tří životů.',
          'Po velkém žetonu duchové na chvíli zmodrají: chyť je, každý je za 10 bodů.',
        ],
        looks: { classic: { name: 'Klasika' }, lantern: { name: 'Lucerna', about: lantern } },
      }),
  keys: 'Směr měníš šipkami nebo klávesami WASD.',
  modes: {
    classic: { name: 'Klasika', about: 'Jedno bludiště a tři životy.' },
    arcade: { name: 'Arkáda', about: 'Nová bludiště, stále rychlejší úrovně a bonus k\u00a0tomu.' },
    practice: { name: 'Trénink', about: 'Zvol si rychlost a sleduj, kam který pronásledovatel míří.' },
    custom: {
      name: 'Vlastní',
      about: 'Kresli vlastní bludiště a posílej je přátelům.',
      buttons: { newGame: 'Kreslit' },
    },
    rush: { name: 'Sprint', about: 'Tři minuty v\u00a0bludišti, které dorůstá.', detail: 'Násobič' },
  },
  score: 'Skóre',
};
