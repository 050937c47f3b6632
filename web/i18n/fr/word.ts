import { figure, plural } from "../format.ts";

export const aGuessNeedsLetters = (length: number) => `Il faut un mot de ${length} lettres.`;
export const any = "Libre";
export const anyNumberOfLetters = "Longueur libre";
export const bestGuess = "Meilleur essai";
export const empty = "vide";
export const everyClueMustBeUsed = "Tous les indices doivent être utilisés.";
export const findTheHiddenWord = "Trouvez le mot caché en six essais.";
export const findTheHiddenWordInSix =
  "Trouvez le mot caché en six essais. Il est lié au thème, mais vous pouvez essayer n’importe quel mot.";
export const guessRow = (row: number) => `Essai ${row}`;
export const guesses = "Essais";
export const hardMode = "Mode difficile";
export const howEveryoneDidGuesses = "Tous les résultats : essais";
export const inTheDictionary = "Dans le dictionnaire";
export const inTheRightPlace = "À la bonne place";
export const inTheWordBut = "Dans le mot, mais ailleurs";
export const inTheWordGame =
  "Dans le jeu Mot, chaque essai doit reprendre toutes les lettres déjà trouvées.";
export const itCouldHaveBeen = (words: string) => `Cela aurait pu être : ${words}.`;
export const leftWords = (leftAfter: number) =>
  plural(leftAfter, {
    one: `${figure(leftAfter)} mot restant`,
    other: `${figure(leftAfter)} mots restants`,
  });
export const length = "Longueur";
export const lengthLetters = (length: number) =>
  plural(length, { one: `${length} lettre`, other: `${length} lettres` });
export const lettersInEachWord =
  "Nombre de lettres en jeu libre. Le jeu du jour garde sa propre longueur.";
export const lost = "Perdu";
export const notInIt = "Absente";
export const notInTheWord = "Pas dans le mot";
export const ofTheWordsThatDeals = (siteName: string) =>
  `Parmi les mots que propose ${siteName}, le meilleur essai est celui qui en laisse le moins en moyenne, d’après un échantillon de ce vaste ensemble.`;
export const ofTheWordsThatDealsTheBest = (siteName: string) =>
  `Parmi les mots que propose ${siteName}, le meilleur essai est celui qui en laisse le moins en moyenne.`;
export const playAnother = "Autre partie";
export const possibleInTheTheme = "Possibles dans le thème";
export const reviewMyGuesses = "Analyser mes essais";
export const rightPlace = "Bien placée";
export const sixGuessesAtYourFriends = "Six essais pour relever le défi";
export const solved = "Trouvé";
export const theUsual = "Habituelle";
export const thisGameBeganWithItOff =
  "Cette partie a commencé sans ce mode. Tout changement vaut pour la suivante.";
export const thisGameBeganWithItOnAChange =
  "Cette partie a commencé avec ce mode. Tout changement vaut pour la suivante.";
export const word = "Mot";
export const wordLength = "Longueur du mot";
export const wrongPlace = "Mal placée";
export const youAlreadyTried = (word: string) => `Vous avez déjà essayé ${word}.`;
export const yourGuesses = "Vos essais";
export const canYouFindMyWord = "Trouverez-vous mon mot ?";
export const clueShownAtTheEnd = "Définition, affichée à la fin (facultatif)";
export const sixGuessesAtAWord = "Six essais. Le mot est lié au thème.";
export const yourWord = (shortest: number, longest: number) =>
  `Votre mot (${shortest} à ${longest} lettres)`;
