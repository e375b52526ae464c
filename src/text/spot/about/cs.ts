import type { About } from '../../GameText';

export const about: About = {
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
};
