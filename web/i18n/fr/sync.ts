import { figure, plural } from "../format.ts";

export const addThemToMyCode = "Associer et tout ajouter";
export const alreadyHaveACode = "Vous avez déjà un code ?";
export const anyoneWithTheCode =
  "Conservez le code en lieu sûr : il permet de tout retrouver si vous perdez vos appareils. Quiconque l’a peut jouer à votre place, alors gardez-le pour vous.";
export const appStartsEmpty =
  "Cette appli peut démarrer sans les parties jouées dans votre navigateur. Dans le navigateur, choisissez « Plus », puis « Jouer sur un autre appareil » pour obtenir votre code. Saisissez-le ensuite ici.";
export const badCode = (length: number) =>
  `Un code compte ${length} lettres et chiffres, en cinq groupes, et jamais de U. Vérifiez qu’il est complet.`;
export const cancel = "Annuler";
export const changeTheCode = "Changer mon code";
export const changingCutsOff =
  "Appareil perdu ? Un nouveau code lui coupe désormais l’accès. Il faudra le saisir sur vos autres appareils.";
export const codeWasChanged = "Vous avez un nouveau code. Saisissez-le sur vos autres appareils.";
export const copyIsDamaged =
  "Votre copie synchronisée est endommagée : rien n’a été modifié sur cet appareil. Changer de code crée une nouvelle copie.";
export const copyIsNewer =
  "Votre autre appareil a une version plus récente de ce site. Actualisez pour synchroniser. Rien n’a été modifié.";
export const copyIsTooLarge = (kilobytes: number) =>
  `Vos données dépassent les ${figure(kilobytes)} Ko synchronisables. Tout reste sur cet appareil.`;
export const copyLink = "Copier le lien";
export const copyWasErased =
  "Votre copie synchronisée est effacée. Cet appareil garde ses données.";
export const daysOfGames = (games: number) =>
  plural(games, {
    one: `Ce code contient ${figure(games)} partie terminée.`,
    other: `Ce code contient ${figure(games)} parties terminées.`,
  });
export const enterMyCode = "Saisir mon code";
export const eraseMyCopy = "Effacer ma copie synchronisée";
export const erasingStops =
  "Effacer la copie arrête la synchronisation sur tous vos appareils. Chacun garde ses données.";
export const getMyCode = "Obtenir mon code";
export const hasOtherCode =
  "Ce navigateur est synchronisé avec un autre code. Si c’est aussi le vôtre, tout sera réuni sous celui-ci.";
export const hasOwnGames =
  "Ce navigateur contient déjà des parties. Si ce sont les vôtres, ajoutez-les : les listes et les clubs d’ici suivront.";
export const itIsLinked = "Cet appareil est associé. Il se synchronise désormais tout seul.";
export const keepThemApart = "Associer comme profil à part";
export const link = "Associer";
export const linkThisDevice = "Associer cet appareil";
export const linkThisDeviceQuestion = "Associer cet appareil ?";
export const manage = "Gérer la synchro";
export const needsHttps =
  "La synchronisation demande une connexion sécurisée. Ouvrez ce site à son adresse https.";
export const noRoomHere =
  "Le stockage de ce navigateur est plein ou bloqué : rien n’a été modifié.";
export const noSuchCode =
  "Rien n’est synchronisé avec ce code. Vérifiez la saisie, ou prenez le code le plus récent sur votre autre appareil.";
export const oneCodeKeeps =
  "Un seul code synchronise votre série, vos parties en cours, vos réglages, vos listes et vos clubs sur tous vos appareils.";
export const onlyYourOwn = "Ne continuez que si ce code est le vôtre.";
export const otherDeviceIsBusy =
  "Un autre appareil est en train de se synchroniser. Réessayez dans un instant.";
export const playedBefore = "Vous avez déjà joué ?";
export const playingAs = (name: string) => `Vous jouez en tant que ${name}.`;
export const playTodaysPuzzles = "Voir les jeux du jour";
export const reallyChange = "Vraiment le changer ?";
export const reallyErase = "Vraiment l’effacer ?";
export const scanOrType =
  "Sur votre autre appareil, scannez ceci, ou ouvrez cette page et saisissez le code.";
export const showMyCode = "Afficher mon code";
export const siteCannotRead =
  "Il n’y a pas de compte. Tout est chiffré sur votre appareil : ce site ne peut rien lire.";
export const startFresh = "Partir de zéro";
export const stopOnThisDevice = "Arrêter la synchro sur cet appareil";
export const stoppedHere = "Cet appareil ne se synchronise plus. Il garde ses données.";
export const syncCode = "Code de synchro";
export const syncHasStopped =
  "La synchronisation s’est arrêtée : le code a changé, ou sa copie a été effacée ou n’a pas servi pendant 13 mois. Tout est encore sur cet appareil.";
export const syncIsOn = "Synchro activée";
export const syncNow = "Synchroniser";
export const yourCode = "Votre code";
export const continuedFromOtherDevice = "Mis à jour depuis votre autre appareil";
export const copyCode = "Copier le code";
export const firstDevice = "Commencez ici";
export const forgettingErases =
  "Vous quittez un ordinateur partagé ? Effacez-y vos données. Vos autres appareils les gardent.";
export const stoppingKeeps =
  "Si cet appareil cesse de se synchroniser, il garde ses données, et les autres aussi.";
export const syncIsDown =
  "La synchronisation ne fonctionne pas pour le moment. Vos parties sont en sécurité sur cet appareil. Réessayez plus tard.";
export const syncIsWaiting = "Synchro en attente";
export const useAnotherCode = "Utiliser un autre code";
