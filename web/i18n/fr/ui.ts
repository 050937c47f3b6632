import { figure, plural, rich } from "../format.ts";

export const absent = "absente";
export const back = "Précédent";
export const cardCount = (cards: number) =>
  plural(cards, { one: `${figure(cards)} carte`, other: `${figure(cards)} cartes` });
export const changeTheLink = "Changer le lien";
export const changeYourSyncCodeFirst =
  "Chaque appareil qui a votre code de synchro reçoit le nouveau lien. Si vous avez perdu un appareil, changez d’abord ce code.";
export const close = "Fermer";
export const copied = "Copié";
export const correct = "bien placée";
export const enterYourKey = "saisissez votre clé";
export const eraseMyThingsFrom = "Effacer mes données de ce navigateur";
export const findACard = "Chercher une carte";
export const forgetMe = "M’oublier";
export const guestId = (id: number) => `Profil ${id}`;
export const hasBeenPlayingInThisBrowser = (name: string) =>
  `${name} a joué sur ce navigateur. Chaque profil garde ses propres parties et résultats.`;
export const imName = (name: string) => `Je suis ${name}`;
export const imNewHere = "C’est ma première fois";
export const loading = "Chargement…";
export const missedCardsTapToFlip = "Cartes ratées : touchez pour retourner";
export const next = "Suivant";
export const ofCards = (found: number, cards: number) =>
  plural(found, {
    one: `${found} carte sur ${figure(cards)}`,
    other: `${found} cartes sur ${figure(cards)}`,
  });
export const onThisSiteOnly = (link: Node) =>
  rich`Sur ce site, la création de listes, de clubs et de parties en direct est réservée à l’admin. Si c’est vous, ${link} d’abord.`;
export const placeOfMissed = (place: number, missed: number) => `${place} sur ${missed}`;
export const present = "mal placée";
export const qrCodeFor = (link: string) => `Code QR pour ${link}`;
export const reallyEraseThem = "Vraiment les effacer ?";
export const reallyStopTheOldLink = "Désactiver l’ancien lien ?";
export const selectAndCopyThis = "Sélectionnez et copiez ceci :";
export const showMore = "Voir plus";
export const thatDidNotGoThrough = "Cela n’a pas abouti";
export const theLinkIsChanged =
  "L’ancien lien de gestion ne fonctionne plus. Gardez le nouveau en lieu sûr.";
export const theLinkMayHaveChanged =
  "Le lien a peut-être déjà changé : ne comptez pas sur celui ci-dessus. Changez-le de nouveau pour obtenir le bon.";
export const thisBrowserManages =
  "Quelqu’un gère des listes ou des clubs sur ce navigateur. Chaque profil garde les siens.";
export const someoneHasBeenPlaying =
  "Quelqu’un a joué sur ce navigateur. Chaque profil garde ses propres parties et résultats.";
export const someoneHasPlayedInThisBrowser = (list: string) =>
  `Quelqu’un a joué sur ce navigateur : ${list}. Si c’était vous, cela comptera dans le club.`;
export const someoneNew = "Quelqu’un d’autre";
export const switchPlayer = "Changer de profil";
export const thatWasMe = "C’était moi";
export const thisErasesYourGames =
  "Vos parties, votre série et vos révisions seront effacées de ce navigateur, ainsi que les clés de vos clubs et de vos listes. Les résultats déjà envoyés restent au club, et une copie synchronisée reste disponible pour vos autres appareils.";
export const thisLinkNamesNo = "Ce lien ne désigne aucune liste. Il est peut-être tronqué.";
export const tryAgain = "Réessayer";
export const waiting = "en attente";
export const whoIsPlaying = "Qui joue ?";
export const whoIsThis = "Qui êtes-vous ?";
export const youArePlayingAs = (own: string) =>
  `Vous jouez en tant que ${own}. Vos parties vous attendent ici jusqu’à votre retour.`;
export const yourKeyIsInTry = "Votre clé est enregistrée. Réessayez.";
export const yourSavedBoardsStill = (error: string) =>
  `${error} Vos parties enregistrées restent accessibles.`;
export const getACode = "obtenez un code de synchro";
export const lastSynced = (when: string) => `Dernière synchro : ${when}`;
export const notSyncedYet = "Pas encore de synchro";
export const oneMoment = "Un instant…";
export const syncHasStopped = "La synchro s’est arrêtée sur cet appareil";
export const toKeepYourKeys = (link: Node) =>
  rich`Pour gérer vos listes et vos clubs depuis tout appareil, ${link}.`;
export const toKeepYourStreak = (link: Node) =>
  rich`Pour protéger votre série et jouer sur d’autres appareils, ${link}.`;
export const eraseAnyway = "Effacer quand même";
export const notAllIsSynced =
  "Vos dernières parties et modifications n’ont pas pu être synchronisées : elles ne sont que sur cet appareil. Réessayez une fois en ligne.";
export const notSyncedSince = (when: string) => `Pas de synchro depuis le ${when}`;
export const allGroups = "Groupes : tous";
export const onlyTheseGroups = "Ces groupes seulement (tous si aucun n’est coché)";
export const someGroups = (names: string) => `Groupes : ${names}`;
export const gamesPlayed = (games: number) =>
  plural(games, { one: `${figure(games)} partie jouée`, other: `${figure(games)} parties jouées` });
export const gamesWon = (games: number) =>
  plural(games, { one: `${figure(games)} gagnée`, other: `${figure(games)} gagnées` });
export const nobodyHasFinishedADaily = (days: number) =>
  plural(days, {
    one: `Personne n’a terminé de jeu du jour depuis ${days} jour.`,
    other: `Personne n’a terminé de jeu du jour ces ${days} derniers jours.`,
  });
export const peak = (games: number) => `Jour le plus actif : ${figure(games)}`;
export const playedAndWonOn = (date: string, played: number, won: number) =>
  `${date} : ${gamesPlayed(played)}, ${gamesWon(won)}`;
