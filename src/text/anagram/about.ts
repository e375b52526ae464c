import type { About, InEachLanguage } from '../GameText';

/** On portals the usual title is taken. */
export const about: InEachLanguage<About> = {
  en: {
    title: import.meta.onPortal ? 'Letter Rabbit' : 'Anagram Magic',
    tagline: 'Nine letters, thirty seconds. Find the longest word.',
    help: [
      'Make the longest English word that you can from nine letters. Each letter scores a point.',
      'There are five rounds. In the last, only a nine-letter word scores.',
      'Tap your answer to take back its last letter.',
      'In a hunt, slide through the letters to fill every blank.',
    ],
    keys: 'Type the letters. Backspace takes one back, and Enter submits.',
    modes: {
      classic: { name: 'Classic', about: 'Thirty seconds a round.' },
      hunt: {
        name: 'Word Hunt',
        about: 'Two minutes a rack. Its longest word earns the next.',
        detail: 'Racks',
      },
      relaxed: { name: 'Relaxed', about: 'No clock, and words are checked as you type.' },
    },
    score: 'Points',
    detail: 'Longest word',
    rankings: 'Best Players',
  },
  mk: {
    title: import.meta.onPortal ? 'Letter Rabbit' : 'Anagram Magic',
    tagline: 'Девет букви, 30 секунди. Најди го најдолгиот збор.',
    help: [
      'Од девет букви состави што подолг збор. Важат само англиски зборови, а секоја буква носи поен.',
      'Има пет рунди. Во последната, поени носи само збор од девет букви.',
      'Допри го одговорот за да ја вратиш последната буква.',
      'Во лов, повлекувај низ буквите и пополни ги сите полиња.',
    ],
    keys: 'Пишувај ги буквите. Backspace враќа една, а Enter потврдува.',
    modes: {
      classic: { name: 'Класично', about: 'Триесет секунди по рунда.' },
      hunt: {
        name: 'Лов на зборови',
        about: 'Две минути по рунда. Најдолгиот збор носи нова.',
        detail: 'Рунди',
      },
      relaxed: { name: 'Опуштено', about: 'Без часовник, а зборовите се проверуваат додека пишуваш.' },
    },
    score: 'Поени',
    detail: 'Најдолг збор',
    rankings: 'Најдобри играчи',
  },
  cs: {
    title: import.meta.onPortal ? 'Letter Rabbit' : 'Anagram Magic',
    tagline: 'Devět písmen, třicet sekund. Najdi nejdelší slovo.',
    help: [
      'Slož z\u00a0devíti písmen co nejdelší slovo. Platí jen anglická slova a každé písmeno je za bod.',
      'Hraje se pět kol. V\u00a0posledním boduje jen slovo z\u00a0devíti písmen.',
      'Klepnutím na odpověď vrátíš její poslední písmeno.',
      'Při lovu táhni přes písmena a\u00a0vyplň všechna políčka.',
    ],
    keys: 'Piš písmena. Backspace jedno vrátí, Enter odpověď potvrdí.',
    modes: {
      classic: { name: 'Klasika', about: 'Třicet sekund na kolo.' },
      hunt: { name: 'Lov slov', about: 'Dvě minuty na kolo. Nejdelší slovo otevře další.', detail: 'Kola' },
      relaxed: { name: 'Pohoda', about: 'Bez časomíry a slova se ověřují už při psaní.' },
    },
    score: 'Body',
    detail: 'Nejdelší',
    rankings: 'Nejlepší hráči',
  },
  fr: {
    title: import.meta.onPortal ? 'Letter Rabbit' : 'Anagram Magic',
    tagline: 'Neuf lettres, 30 secondes. Trouvez le mot le plus long.',
    help: [
      'Formez le mot le plus long avec neuf lettres. Seuls les mots anglais comptent, et chaque lettre vaut un point.',
      'Il y a cinq manches. Dans la dernière, seul un mot de neuf lettres rapporte des points.',
      'Touchez votre réponse pour en retirer la dernière lettre.',
      'En chasse, glissez sur les lettres pour remplir toutes les cases.',
    ],
    keys: 'Tapez les lettres. Retour arrière en retire une, et Entrée valide.',
    modes: {
      classic: { name: 'Classique', about: 'Trente secondes par manche.' },
      hunt: {
        name: 'Chasse aux mots',
        about: 'Deux minutes par tirage. Le mot le plus long ouvre le suivant.',
        detail: 'Tirages',
      },
      relaxed: { name: 'Détente', about: 'Pas de chrono, et les mots sont vérifiés pendant la saisie.' },
    },
    score: 'Points',
    detail: 'Meilleur mot',
    rankings: 'Meilleurs joueurs',
  },
};
