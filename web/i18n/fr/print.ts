import { figure, plural, rich } from "../format.ts";

export const aCrosswordTakesAtMost = (mostChosen: number) =>
  plural(mostChosen, {
    one: `Une grille accepte ${mostChosen} carte au plus. Décochez-en d’abord une.`,
    other: `Une grille accepte ${mostChosen} cartes au plus. Décochez-en d’abord une.`,
  });
export const across = "Horizontalement";
export const answerKey = "Corrigé";
export const chooseTheCards = "Choisir les cartes";
export const crossword = "Mots croisés";
export const date = "Date";
export const down = "Verticalement";
export const didNotFit = (names: Node) =>
  rich`Ces mots n’ont pas trouvé place dans la grille : ${names}`;
export const makeAnother = "Autre version";
export const name = "Nom";
export const print = "Imprimer";
export const thisDecksOwnerKeeps =
  "Les cartes de cette liste sont masquées : seule la personne qui la gère peut l’imprimer.";
export const tickUpToCards = (mostChosen: number) =>
  plural(mostChosen, {
    one: `Cochez jusqu’à ${mostChosen} carte, ou aucune pour un choix automatique.`,
    other: `Cochez jusqu’à ${mostChosen} cartes, ou aucune pour un choix automatique.`,
  });
export const whatToPrint = "À imprimer";
export const wordList = "Liste de mots";
export const wordListCards = (cards: number) =>
  plural(cards, {
    one: `Liste de mots · ${figure(cards)} carte`,
    other: `Liste de mots · ${figure(cards)} cartes`,
  });
export const aWordSearchNeeds = (shortest: number, longest: number) =>
  `Les mots mêlés demandent des mots de ${shortest} à ${longest} lettres.`;
export const firstTry = "1er essai";
export const look = "Modèle";
export const lookAtEachWord = "Regardez chaque mot, cachez-le, écrivez-le, puis vérifiez.";
export const matching = "Associations";
export const matchingPart = (part: number, parts: number) => `Associations, ${part} sur ${parts}`;
export const ofChosen = (size: number, most: number) =>
  plural(size, { one: `${size} choisie sur ${most}.`, other: `${size} choisies sur ${most}.` });
export const secondTry = "2e essai";
export const someOfTheCards = (some: number, all: number) =>
  plural(some, {
    one: `Cette fiche contient ${figure(some)} carte sur ${figure(all)}, tirée au hasard.`,
    other: `Cette fiche contient ${figure(some)} cartes sur ${figure(all)}, tirées au hasard.`,
  });
export const spellingPractice = "Exercice d’orthographe";
export const spellingTest = "Dictée de mots";
export const testA = "Sujet A";
export const testB = "Sujet B";
export const theWordsRun =
  "Les mots se lisent à l’horizontale, à la verticale et en diagonale, sans espaces.";
export const thirdTry = "3e essai";
export const thisNeedsMeanings = "Cette fiche demande au moins deux cartes avec une définition.";
export const vocabularyTest = "Test de vocabulaire";
export const wordSearch = "Mots mêlés";
export const writeTheLetter = "Dans la case de chaque mot, écrivez la lettre de sa définition.";
