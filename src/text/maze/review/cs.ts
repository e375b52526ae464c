import type { ReviewWords } from './en';

const escapes = { up: 'nahoru', down: 'dolů', left: 'doleva', right: 'doprava', back: 'zpátky' };

export const cs: ReviewWords = {
  chasers: {
    classic: {
      blinky: 'červený Blinky',
      pinky: 'růžový Pinky',
      inky: 'modrý Inky',
      clyde: 'oranžový Clyde',
      sleeper: 'spáč',
      echo: 'Ozvěna',
    },
    lantern: {
      blinky: 'netopýr Mihotek',
      pinky: 'sova Houkalka',
      inky: 'můra Prášilka',
      clyde: 'ropucha Kuňka',
      sleeper: 'ježek',
      echo: 'Ozvěna',
    },
  },
  efficiency: 'účinnost',
  caught: (times) =>
    ['Nikdo tě nechytil', 'Chytili tě jednou', 'Chytili tě dvakrát'][times] ?? `Chytili tě ${times}krát`,
  steps: (meals, steps) => `Kroky, které něco sebraly: ${meals} z\u00a0${steps}.`,
  time: (taken, mark) => `Čas ${taken} · Cíl ${mark}`,
  gathered: 'Sebráno',
  score: 'Skóre',
  pace: 'Cílové tempo',
  nextCatch: 'Další chycení',
  route: 'Tvoje trasa',
  routeLine: (seconds) => `Světlá čára ukazuje posledních ${seconds} sekund.`,
  routeToCome: 'Spusť záznam a\u00a0uvidíš ji v\u00a0bludišti.',
  plans: 'Tečky ukazují, kam který pronásledovatel míří.',
  catchBy: (number, of, chaser) => `Má tě ${chaser}${of > 1 ? ` (${number}/${of})` : ''}`,
  escape: (way, seconds) =>
    `K\u00a0úniku stačilo zamířit ${escapes[way]} o\u00a0${seconds}\u00a0s\u00a0dřív.`,
  noEscape: 'V\u00a0sekundách předtím se žádný únik nenašel.',
  wayOut: 'Únik',
  caughtHere: 'Chycení',
};
