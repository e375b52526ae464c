import type { About, InEachLanguage } from '../GameText';

export const about: InEachLanguage<About> = {
  en: {
    title: 'Spot the Difference',
    tagline: 'Two pictures, five changes, new every time.',
    help: [
      'Find five differences, and tap each on either picture. They are new every time.',
      'Each is worth 100 points, and a win adds 10 for every second left. A miss costs 5 seconds.',
      'Pinch or use the wheel to zoom, and drag to look around.',
    ],
    keys: 'The arrows move a cursor, Enter picks, + and − zoom, and H gives a hint.',
    modes: {
      classic: { name: 'Classic', about: '80 seconds a picture.' },
      relaxed: { name: 'Relaxed', about: 'No clock. Wild guessing earns a short wait.' },
      expert: { name: 'Expert', about: '80 seconds, and the subtlest changes.' },
      marathon: {
        name: 'Marathon',
        about: 'One clock, picture after picture. A find adds time.',
        detail: 'Pictures',
        buttons: { playAgain: 'Play again', newGame: 'New marathon' },
      },
    },
    score: 'Score',
    playAgain: 'Next image',
    newGame: 'Change category',
  },
  mk: {
    title: 'Најди ги разликите',
    tagline: 'Две слики, пет разлики, секој пат нови.',
    help: [
      'Најди пет разлики и допри ги на која било од двете слики. Секој пат се нови.',
      'Секоја носи 100 поени, а победата уште по 10 за секоја преостаната секунда. Промашувањето чини 5 секунди.',
      'Зумирај со два прста или со тркалцето и влечи за да разгледаш.',
    ],
    keys: 'Стрелките го движат покажувачот, Enter избира, + и − зумираат, а H дава помош.',
    modes: {
      classic: { name: 'Класично', about: '80 секунди по слика.' },
      relaxed: { name: 'Опуштено', about: 'Без часовник. Ако погодуваш наслепо, ќе почекаш малку.' },
      expert: { name: 'Експерт', about: '80 секунди и најсуптилните разлики.' },
      marathon: {
        name: 'Маратон',
        about: 'Еден часовник, слика по слика. Секоја разлика носи време.',
        detail: 'Слики',
        buttons: { playAgain: 'Играј пак', newGame: 'Нов маратон' },
      },
    },
    score: 'Поени',
    playAgain: 'Следна слика',
    newGame: 'Смени тема',
  },
  cs: {
    title: 'Najdi rozdíly',
    tagline: 'Dva obrázky, pět rozdílů, pokaždé jiných.',
    help: [
      'Najdi pět rozdílů a klepni na ně v\u00a0kterémkoli z\u00a0obrázků. Pokaždé jsou jiné.',
      'Každý je za 100 bodů a výhra přidá 10 za každou zbylou sekundu. Chyba stojí 5 sekund.',
      'Přibližuj dvěma prsty nebo kolečkem a tažením se rozhlížej.',
    ],
    keys: 'Šipky posouvají kurzor, Enter vybírá, + a − mění přiblížení a H napoví.',
    modes: {
      classic: { name: 'Klasika', about: '80 sekund na obrázek.' },
      relaxed: { name: 'Pohoda', about: 'Bez časomíry. Za hádání naslepo si chvilku počkáš.' },
      expert: { name: 'Expert', about: '80 sekund a ty nejnenápadnější rozdíly.' },
      marathon: {
        name: 'Maraton',
        about: 'Jedna časomíra, obrázek za obrázkem. Nález přidá čas.',
        detail: 'Obrázky',
        buttons: { playAgain: 'Hrát znovu', newGame: 'Nový maraton' },
      },
    },
    score: 'Skóre',
    playAgain: 'Další obrázek',
    newGame: 'Změnit téma',
  },
  fr: {
    title: 'Les 5 différences',
    tagline: 'Deux images, cinq différences, jamais les mêmes.',
    help: [
      'Trouvez cinq différences et touchez-les sur l’une ou l’autre image. Elles changent à chaque partie.',
      'Chacune vaut 100 points, et la victoire en ajoute 10 par seconde restante. Une erreur coûte 5 secondes.',
      'Pincez ou utilisez la molette pour zoomer, et faites glisser pour explorer.',
    ],
    keys: 'Les flèches déplacent un curseur, Entrée choisit, + et − zooment, et H donne un indice.',
    modes: {
      classic: { name: 'Classique', about: '80 secondes par image.' },
      relaxed: { name: 'Détente', about: 'Pas de chrono. Jouer au hasard impose une courte attente.' },
      expert: { name: 'Expert', about: '80 secondes, et les différences les plus subtiles.' },
      marathon: {
        name: 'Marathon',
        about: 'Un seul chrono, image après image. Trouver ajoute du temps.',
        detail: 'Images',
        buttons: { playAgain: 'Rejouer', newGame: 'Autre marathon' },
      },
    },
    score: 'Score',
    playAgain: 'Autre image',
    newGame: 'Autre thème',
  },
};
