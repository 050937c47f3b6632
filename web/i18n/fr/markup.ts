// The words in web/pages/*.html, where each is a slot. `{{site}}` stands for the site's name.
export const aClub = "Un club";
export const aDeck = "Une liste";
export const bringYourOwnWords = "Jouez avec vos mots";
export const clubs = "Clubs";
export const compareTheDailiesWith =
  "Comparez vos jeux du jour en famille ou entre amis, ou donnez des devoirs à une classe. Un seul lien, aucun compte.";
export const daily = "Du jour";
export const editor = "Éditeur";
export const freePlay = "Libre";
export const games = "Jeux";
export const loading = "Chargement…";
export const makeAClub = "Créer un club";
export const mode = "Mode de jeu";
export const more = "Plus";
export const myClubs = "Mes clubs";
export const myDecks = "Mes listes";
export const needsJavaScript = "{{site}} nécessite JavaScript.";
export const needsNewerBrowser = "{{site}} nécessite un navigateur plus récent.";
export const noSuchPage = "Page introuvable";
export const playTheGames = "Jouer";
export const playTodaysPuzzle = "Voir le jeu du jour";
export const print = "Imprimer";
export const study = "Réviser";
export const theLinkMayHave = "Le lien est peut-être tronqué. Les jeux du jour sont toujours là.";
export const theme = "Thème :";
export const today = "Aujourd’hui";
export const todaysPuzzles = "Jeux du jour";
export const turnAWordList =
  "Transformez une liste de mots ou des cartes mémoire en quiz, en mots croisés et en d’autres jeux, avec un seul lien. Pas besoin de compte.";
export const unsavedWork = "Brouillon";
export const yourSite = "Votre site";
export const useOnAnotherDevice = "Jouer sur un autre appareil";
export const backToTheClub = "Retour au club";
export const homework = "Devoirs";
export const calendar = "Calendrier";
