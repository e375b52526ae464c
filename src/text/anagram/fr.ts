import type { Sentences } from '../../logic/core/Problem';
import type { AnagramProblems } from '../../logic/anagram/problems';
import { plural, quote, points } from '../grammar/fr';
import type { AnagramWords } from './en';
import { hunt, journey } from './hunt/fr';
import { duel } from './duel/fr';
import { meanings } from './meanings/fr';

const problems: Sentences<AnagramProblems> = {
  badLetters: ({ value }) => `${quote(value)} n’est pas une suite de neuf lettres de A à Z, sans accent.`,
};

export const words: AnagramWords = {
  problems,
  meanings,
  duel,
  hunt,
  journey,
  daily: 'Formez le plus long mot anglais possible. L’un d’eux prend toutes les lettres.',
  modeGoals: { hunt: 'Formez des mots anglais avec les lettres pour remplir toutes les cases.' },
  dailyRacks: {
    everyTile: 'Toutes les lettres\u00a0!',
    noneCracked: 'Chaque manche cachait un mot avec toutes les lettres.',
    allCracked: 'Toutes les lettres à chaque manche\u00a0!',
    cracked: (full, racks) => `Manches avec toutes les lettres\u00a0: ${full} sur ${racks}.`,
  },
  prompt: 'Tapez ou touchez les lettres d’un mot anglais',
  longestWord: 'Meilleur mot',
  pickLetters: 'Tirez neuf lettres pour la première manche',
  vowel: 'Voyelle',
  consonant: 'Consonne',
  randomLetters: '9 lettres au hasard',
  shortOf: {
    vowels: 'Aucune voyelle\u00a0: il n’y a peut-être aucun mot.',
    consonants: 'Trop peu de consonnes pour un mot long.',
  },
  round: 'Manche',
  shuffle: 'Mélanger',
  clear: 'Effacer',
  done: 'J’ai fini',
  nextRound: 'Continuer',
  finalRound: 'Trouvez le mot de neuf lettres',
  stars: 'JUSTE',
  verdicts: {
    valid: 'Valide',
    invalid: 'Mot inconnu',
    empty: 'Pas de réponse',
    tooShort: 'Il faut neuf lettres',
  },
  patter: {
    rounds: [
      'Choisissez une lettre\u00a0!',
      'Rien dans les manches\u00a0!',
      'Plus c’est long, mieux c’est\u00a0!',
      'Abracadabra\u00a0!',
      'J’en vois un de neuf lettres\u00a0!',
    ],
    scored: 'Tadam\u00a0!',
    best: 'C’est magique\u00a0!',
    nothing: 'Pouf\u00a0! Aucun point.',
  },
  outOf: (scored, best) =>
    `${points(scored)} sur ${plural(best, { one: '# possible', other: '# possibles' })}`,
  bestWords: 'Mots courants les plus longs',
  rareBest: (best: number): string => `Mots courants (il faut un mot rare pour ${best})`,
  lastWord: (word: string): string => `Le mot de la dernière manche était ${word}.`,
  yourBest: (word) => `Votre meilleur mot\u00a0: ${word}`,
  wordWas: 'Le mot était',
  letters: (letters) => `Lettres\u00a0: ${letters}.`,
  answer: (answer) => (answer ? `Réponse\u00a0: ${answer}.` : 'La réponse est vide.'),
  used: (letter) => `${letter}, lettre utilisée`,
  noSuchLetter: 'Cette lettre n’est pas disponible.',
  finished: 'Et voilà, c’est fini\u00a0!',
  total: (best) => `Le meilleur score possible était de ${best}.`,
};
