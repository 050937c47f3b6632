import { figure, plural } from "../format.ts";

export const across = "Horizontal";
export const blank = "vide";
export const blankNote = "Vide";
export const block = "Case noire";
export const crossword = "Mots croisés";
export const down = "Vertical";
export const entryLettersClue = (entry: string, clue: string, entry2: number, letters: string) =>
  plural(entry2, {
    one: `${entry} : ${clue}. ${entry2} lettre : ${letters}.`,
    other: `${entry} : ${clue}. ${entry2} lettres : ${letters}.`,
  });
export const fillTheGridFrom =
  "Remplissez la grille à l’aide des définitions. Touchez une case pour la choisir, et une seconde fois pour changer de sens.";
export const gaveUp = "Abandon";
export const hereAreTheAnswers = "Voici les réponses.";
export const hint = "Indice";
export const hintCount = (hints: number) =>
  plural(hints, { one: `${figure(hints)} indice`, other: `${figure(hints)} indices` });
export const hintNote = "indice";
export const howEveryoneDidMinutes = "Tous les résultats : minutes";
export const isNotRight = (entry: string) => `Le ${entry} est faux.`;
export const isRight = (entry: string) => `Le ${entry} est juste.`;
export const minutes = "Minutes";
export const missed = "non trouvé";
export const newCrossword = "Nouvelle grille";
export const nextClue = "Définition suivante";
export const noHints = "Sans indice";
export const notRight = "incorrect";
export const numberAcross = (number: number) => `${number} horizontal`;
export const numberDown = (number: number) => `${number} vertical`;
export const onAKeyboardArrows =
  "Au clavier, les flèches changent de case, Espace change de sens, Tab ou Entrée passe à la définition suivante et « ? » donne un indice.";
export const over10 = "Plus de 10";
export const placeOfEntry = (place: number, entry: number) => `${place} sur ${entry}`;
export const previousClue = "Définition précédente";
export const solved = "Gagné !";
export const solvedNote = "trouvé";
export const solvedOfEntries = (solved: number, entries: number) => `${solved} sur ${entries}`;
export const theLetterIs = (part: string) => `La lettre est ${part}.`;
export const wrong = "faux";
export const youCanKeepWriting = "Vous pouvez continuer à écrire.";
export const allRightSoFar = "Tout est juste jusqu’ici.";
export const check = "Vérifier";
export const checkAndHint = (seconds: number) =>
  plural(seconds, {
    one: `« Vérifier » signale vos lettres fausses et « Indice » révèle une case. Chacun coûte 3 points du score du jour et ajoute ${seconds} seconde dans les graphiques.`,
    other: `« Vérifier » signale vos lettres fausses et « Indice » révèle une case. Chacun coûte 3 points du score du jour et ajoute ${seconds} secondes dans les graphiques.`,
  });
export const checkAsIGo = "Vérification auto";
export const checkAsIGoOnOpenGrids = "Vérification auto des grandes grilles";
export const checkCount = (checks: number) =>
  plural(checks, {
    one: `${figure(checks)} vérification`,
    other: `${figure(checks)} vérifications`,
  });
export const clues = "Définitions";
export const eachWrongEntryCosts =
  "Dans la mini-grille, chaque mot est vérifié dès qu’il est complet. Un mot faux coûte autant qu’une vérification.";
export const fillASmallGrid = "Une petite grille et ses définitions.";
export const fromTo = (from: number, to: number) => `${from} à ${to}`;
export const notQuite = "Pas tout à fait";
export const chooseASquare = "Choisissez la case à révéler.";
export const nothingToCheck = "Écrivez d’abord quelques lettres.";
export const onDecksAndOtherThemes =
  "De même pour les grandes grilles des listes et des autres thèmes, mais sans pénalité.";
export const overTenMinutes = "Plus de 10 min";
export const theGridIsJudged =
  "La mini-grille est vérifiée une fois remplie. Dans les grandes grilles des listes et des autres thèmes, chaque mot est vérifié au fur et à mesure. Les deux se changent dans les réglages.";
export const under1 = "Moins de 1";
export const underMinutes = (minutes: number) => `Moins de ${minutes} min`;
export const wrongLetters = (count: number) =>
  plural(count, {
    one: `${figure(count)} lettre est fausse.`,
    other: `${figure(count)} lettres sont fausses.`,
  });
