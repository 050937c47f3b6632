import { plural } from "../format.ts";

export const aNewDaysPuzzle = "Nouveau jeu du jour";
export const fromAFriend = "Défi reçu";
export const backToTheDeck = "Retour à la liste";
export const dismiss = "Fermer";
export const finishIt = "La terminer";
export const freePlay = (game: string) => `${game}, jeu libre`;
export const freePlayRound = (round: number) => `Partie ${round}`;
export const freePlayInstead = "Essayer le jeu libre";
export const giveUp = "Abandonner";
export const homework = "Devoir";
export const homeworkPreview = "Aperçu du devoir";
export const lost = "Perdu";
export const playAgainForFun = "Rejouer pour le plaisir";
export const playAnother = "Autre partie";
export const playTheNewCards = "Jouer avec les nouvelles cartes";
export const playTodaysPuzzle = "Voir le jeu du jour";
export const reallyGiveUp = "Confirmer ?";
export const showMore = "Voir plus";
export const startAfresh = "Recommencer";
export const thatCouldNotBeLoaded =
  "Chargement impossible. Vérifiez votre connexion et actualisez : votre partie est enregistrée.";
export const themes = "Thèmes";
export const thisDeckHasBeen = "Cette liste a été supprimée.";
export const thisDeckIsGone = "Cette liste n’existe plus";
export const thisGameIsOnCards =
  "Les cartes de cette liste ont changé depuis le début de votre partie.";
export const thisPuzzleCantBePlayed = "Ce jeu est indisponible";
export const todayDone = (game: string) => `${game}, aujourd’hui : terminé`;
export const todayInProgress = (game: string) => `${game}, aujourd’hui : en cours`;
export const todayLost = (game: string) => `${game}, aujourd’hui : perdu`;
export const todayNew = (game: string) => `${game}, aujourd’hui : nouveau`;
export const tryAgain = "Réessayer";
export const playYesterdays = "Y jouer";
export const keepYourStreak = (days: number) =>
  plural(days, {
    one: `Le jeu d’hier est encore ouvert. Terminez-le pour garder votre série de ${days} jour.`,
    other: `Le jeu d’hier est encore ouvert. Terminez-le pour garder votre série de ${days} jours.`,
  });
export const yesterdaysGameIsUnfinished = "La partie d’hier n’est pas terminée.";
export const youFinishedThisPuzzle =
  "Vous avez déjà terminé ce jeu : il ne comptera pas une seconde fois.";
export const youHaveFinishedThisOne = "Vous avez terminé ce jeu";
export const youHaveNotGiven = (message: string) => `${message} Vous n’avez pas abandonné.`;
export const yourBoardIsKept = (message: string) => `${message} Votre partie est conservée.`;
export const inEnglish = "En anglais";
export const preview = "Aperçu";
export const inSpanish = "En espagnol";
export const challenge = "Défi";
