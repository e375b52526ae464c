import type { InEachLanguage } from './GameText';

/** For a browser that cannot run the game. Every language is in the page itself, so each must be short. */
export const tooOld: InEachLanguage<string> = {
  en: 'This browser is too old for the game. Update it or your system, or try another browser.',
  mk: 'Прелистувачот е престар за играта. Ажурирај го него или системот, или пробај друг прелистувач.',
  cs: 'Prohlížeč je pro hru moc starý. Aktualizuj ho nebo systém, nebo zkus jiný prohlížeč.',
  fr: 'Ce navigateur est trop ancien pour le jeu. Mettez-le à jour, lui ou votre système, ou essayez-en un autre.',
  ru: 'Этот браузер слишком старый для игры. Обновите его или систему либо попробуйте другой браузер.',
};
