import type { About, InEachLanguage } from '../GameText';

const lantern = {
  en: {
    tagline: 'Gather every spark. Four night creatures want you.',
    help: [
      'Gather every spark. You can steer before a turn comes.',
      'Flit the bat, Hoot the owl, Dusty the moth and Burble the toad each cost a life.',
      'A lantern dazzles them for a while: catch them for 10 points or more.',
    ],
  },
  mk: {
    tagline: 'Собери ги искрите. Те бркаат четири ноќни суштества.',
    help: [
      'Собери ги сите искри. Насоката можеш да ја избереш и пред свиокот.',
      'Лилјакот Прпо, бувот Хуху, молецот Прашко и жабата Крека ти одземаат по еден живот.',
      'Фенерот накратко ги заслепува: фати ги за 10 или повеќе поени.',
    ],
  },
  cs: {
    tagline: 'Posbírej jiskry. Jdou po tobě čtyři noční tvorové.',
    help: [
      'Posbírej všechny jiskry. Směr můžeš zvolit už před zatáčkou.',
      'Netopýr Mihotek, sova Houkalka, můra Prášilka i ropucha Kuňka tě připraví o\u00a0život.',
      'Lucerna je na chvíli oslní: chyť je, každý je aspoň za 10 bodů.',
    ],
  },
  fr: {
    tagline: 'Cueillez les étincelles. Quatre bêtes de nuit rôdent.',
    help: [
      'Cueillez toutes les étincelles. Vous pouvez anticiper les virages.',
      'Volette la chauve-souris, Houhou le hibou, Poudrette la mite et Glouglou le crapaud coûtent chacun une vie.',
      'Une lanterne les éblouit un moment\u00a0: attrapez-les, chacun vaut au moins 10 points.',
    ],
  },
};

/** Portals refuse whatever resembles a famous game, so there it has another title and the lantern look alone. */
export const about: InEachLanguage<About> = {
  en: {
    ...(import.meta.onPortal
      ? { title: 'Firefly Maze', ...lantern.en }
      : {
          title: 'Coin Chase',
          tagline: 'Collect every coin. Four ghosts want you.',
          help: [
            'Go left or right to start, and collect every coin. You can steer before a turn comes.',
            'A ghost’s touch costs one of your three lives.',
            'A big token turns the ghosts blue for a while: catch them for 10 points each.',
          ],
          looks: { classic: { name: 'Classic' }, lantern: { name: 'Lantern', about: lantern.en } },
        }),
    keys: 'The arrows or WASD steer.',
    modes: {
      classic: { name: 'Classic', about: 'One maze and three lives.' },
      arcade: { name: 'Arcade', about: 'New mazes, faster each level, with a bonus to grab.' },
      practice: { name: 'Practice', about: 'Choose a speed, and see where each chaser is heading.' },
      custom: {
        name: 'Custom',
        about: 'Draw your own mazes, and send them to friends.',
        buttons: { newGame: 'Editor' },
      },
      rush: { name: 'Rush', about: 'Three minutes in a maze that grows back.', detail: 'Multiplier' },
    },
    score: 'Score',
  },
  mk: {
    ...(import.meta.onPortal
      ? { title: 'Лавиринт на светулката', ...lantern.mk }
      : {
          title: 'Лов на парички',
          tagline: 'Собери ги сите парички. Те бркаат четири духови.',
          help: [
            'Тргни лево или десно и собери ги сите парички. Насоката можеш да ја избереш и пред свиокот.',
            'Ако те допре дух, губиш еден од трите животи.',
            'Големиот жетон накратко ги прави духовите сини: фати ги за по 10 поени.',
          ],
          looks: { classic: { name: 'Класичен' }, lantern: { name: 'Фенер', about: lantern.mk } },
        }),
    keys: 'Движи се со стрелките или со WASD.',
    modes: {
      classic: { name: 'Класично', about: 'Еден лавиринт и три животи.' },
      arcade: { name: 'Аркада', about: 'Нови лавиринти, сè побрзи нивоа и бонус за грабање.' },
      practice: { name: 'Вежбање', about: 'Избери брзина и гледај каде оди секој гонител.' },
      custom: {
        name: 'По желба',
        about: 'Цртај свои лавиринти и праќај ги на пријатели.',
        buttons: { newGame: 'Уредувач' },
      },
      rush: { name: 'Јуриш', about: 'Три минути во лавиринт што расте одново.', detail: 'Множител' },
    },
    score: 'Поени',
  },
  cs: {
    ...(import.meta.onPortal
      ? { title: 'Světluščino bludiště', ...lantern.cs }
      : {
          title: 'Honba za mincemi',
          tagline: 'Posbírej všechny mince. Jdou po tobě čtyři duchové.',
          help: [
            'Vyraz doleva nebo doprava a posbírej všechny mince. Směr můžeš zvolit už před zatáčkou.',
            'Dotyk ducha tě stojí jeden ze tří životů.',
            'Po velkém žetonu duchové na chvíli zmodrají: chyť je, každý je za 10 bodů.',
          ],
          looks: { classic: { name: 'Klasika' }, lantern: { name: 'Lucerna', about: lantern.cs } },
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
  },
  fr: {
    ...(import.meta.onPortal
      ? { title: 'Le labyrinthe de la luciole', ...lantern.fr }
      : {
          title: 'Chasse aux pièces',
          tagline: 'Ramassez les pièces. Quatre fantômes vous traquent.',
          help: [
            'Partez à gauche ou à droite, et ramassez toutes les pièces. Vous pouvez anticiper les virages.',
            'Si un fantôme vous touche, vous perdez une de vos trois vies.',
            'Un gros jeton rend les fantômes bleus un moment\u00a0: attrapez-les, chacun vaut 10 points.',
          ],
          looks: { classic: { name: 'Classique' }, lantern: { name: 'Lanterne', about: lantern.fr } },
        }),
    keys: 'Dirigez-vous avec les flèches ou ZQSD (WASD en QWERTY).',
    modes: {
      classic: { name: 'Classique', about: 'Un labyrinthe et trois vies.' },
      arcade: {
        name: 'Arcade',
        about: 'De nouveaux labyrinthes, toujours plus vite, avec un bonus à saisir.',
      },
      practice: { name: 'Exercice', about: 'Choisissez la vitesse, et voyez où va chaque poursuivant.' },
      custom: {
        name: 'Sur mesure',
        about: 'Dessinez vos labyrinthes et envoyez-les à vos amis.',
        buttons: { newGame: 'Éditeur' },
      },
      rush: { name: 'Ruée', about: 'Trois minutes dans un labyrinthe qui repousse.', detail: 'Série' },
    },
    score: 'Score',
  },
};
