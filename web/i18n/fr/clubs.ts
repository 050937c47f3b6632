import { figure, plural, rich } from "../format.ts";

export const aClass = "Une classe";
export const aClub = "Un club";
export const aClubRunsOnTrust =
  "Un club repose sur la confiance : en navigation privée, on pourrait voir une réponse.";
export const aLinkBackKeeps =
  "Un lien de retour conserve ses résultats et déconnecte ses anciens appareils.";
export const aResultOfYours =
  "Un de vos résultats n’est pas encore arrivé au club. Réessayez une fois en ligne.";
export const andMore = (shown: Node, others: number) =>
  plural(others, {
    one: rich`${shown} et ${others} autre`,
    other: rich`${shown} et ${others} autres`,
  });
export const andMoreWith = (rows: number) =>
  plural(rows, { one: `Et ${rows} autre.`, other: `Et ${rows} autres.` });
export const anyoneWithThisLink = "Ce lien permet à quiconque de s’inscrire";
export const closeJoining = "Fermer les inscriptions";
export const clubName = "Nom du club";
export const copyLink = "Copier le lien";
export const copyManagementLink = "Copier le lien de gestion";
export const countOfDone = (count: number, done: number) => `${count} sur ${done}`;
export const deckOrTheme = "Liste ou thème";
export const deleteTask = "Supprimer le devoir";
export const deleteTheClub = "Supprimer le club";
export const deleted = "Supprimé";
export const dismiss = "Fermer";
export const doneByFormerMembers = "Fait par d’anciens membres";
export const doneCount = (done: number) =>
  plural(done, { one: `${done} rendu`, other: `${done} rendus` });
export const doneScore = (score: string) => `Fait : ${score}`;
export const downloadCSV = "Télécharger le CSV";
export const due = "À rendre le";
export const dueDate = (date: string) => `Pour le ${date}`;
export const dueToday = "Pour aujourd’hui";
export const earlierTasks = "Devoirs précédents";
export const eraseItNow = "L’effacer maintenant";
export const eraseNow = "Effacer";
export const erased = "Données effacées.";
export const everyoneSeesTheTable = "Les membres voient les résultats des autres.";
export const familyOrFriends = "Famille ou amis";
export const forASharedComputer =
  "Pour un ordinateur partagé. Vous déconnecte de tous les clubs ici et garde vos parties jusqu’à ce que vous choisissiez de nouveau votre nom.";
export const forgetIt = "L’oublier";
export const forgetThisClubOnThisBrowser = "Oublier ce club sur ce navigateur";
export const formerMembers = "Anciens membres";
export const giveEveryoneTheSame = "Donnez le même jeu à tout le monde et voyez qui l’a fait.";
export const giveThisToThem =
  "À ne donner qu’à cette personne : ce lien ouvre son profil sur tout appareil.";
export const handedInFor = (name: Node, score: string) => rich`Rendu pour ${name} : ${score}`;
export const handingIn = "Envoi…";
export const haveYouKeptTheLink = "Avez-vous gardé le lien ?";
export const homework = "Devoirs";
export const ifYouDeletedItInTheLast = (daysToRestore: number) =>
  plural(daysToRestore, {
    one: `Si vous l’avez supprimé il y a moins de ${daysToRestore} jour, vous pouvez encore le restaurer.`,
    other: `Si vous l’avez supprimé il y a moins de ${daysToRestore} jours, vous pouvez encore le restaurer.`,
  });
export const ifYouLeaveYourName = (daysToRestore: number) =>
  plural(daysToRestore, {
    one: `Si vous partez, votre nom et vos résultats sont conservés ${daysToRestore} jour, pour que le responsable puisse vous réintégrer. Ils sont ensuite effacés.`,
    other: `Si vous partez, votre nom et vos résultats sont conservés ${daysToRestore} jours, pour que le responsable puisse vous réintégrer. Ils sont ensuite effacés.`,
  });
export const ifYouLeaveYourNameAndResults =
  "Si vous partez, votre nom et vos résultats sont effacés.";
export const invite = "Inviter";
export const itsMembersSeeYourName = "Ses membres voient votre nom et vos résultats.";
export const join = "Rejoindre";
export const joinTheClub = "Rejoindre le club";
export const joiningIsClosed = "Les inscriptions sont fermées.";
export const joiningIsOpen = "Les inscriptions sont ouvertes.";
export const keepThisPrivateAndSafe =
  "Gardez ce lien pour vous, en lieu sûr. C’est le seul moyen de gérer le club depuis un autre navigateur, ou si celui-ci l’oublie.";
export const keptUntil = (until: string) => `Conservé jusqu’au ${until}`;
export const late = "En retard";
export const leave = "Quitter";
export const leaveTheClub = "Quitter le club";
export const loading = "Chargement…";
export const lostTheirDevice = "Appareil perdu ?";
export const makeALinkBack = "Créer un lien de retour";
export const makeTheClub = "Créer le club";
export const manage = "Gérer";
export const managementLink = "Lien de gestion";
export const memberCount = (size: number) =>
  plural(size, { one: `${figure(size)} membre`, other: `${figure(size)} membres` });
export const members = "Membres";
export const membersSeeOnlyTheir =
  "Les membres ne voient que leurs propres résultats. Vous les voyez tous.";
export const missingList = (list: Node) => rich`Non rendu : ${list}`;
export const mostMissed = "Les plus ratées";
export const myClubs = "Mes clubs";
export const nickname = "Pseudo";
export const noAccountIsNeeded = "Pas besoin de compte.";
export const noResultYet = "Pas encore de résultat.";
export const nobodyHasPlayedThisYet = "Personne n’y a encore joué.";
export const nothingWasChangedOpen = "Rien n’a été modifié. Rouvrez le lien quand vous voudrez.";
export const ofDone = (done: number, done2: number) =>
  plural(done, { one: `${done} rendu sur ${done2}`, other: `${done} rendus sur ${done2}` });
export const onlyTheOwnerSees = "Seul le responsable voit votre nom et vos résultats.";
export const openJoining = "Ouvrir les inscriptions";
export const orJoinWithANew = "Ou prenez un nouveau pseudo";
export const playAlong = "Jouez aussi";
export const playGame = (game: string) => `Jouer : ${game}`;
export const playIt = "Essayer";
export const playTheDailyPuzzles =
  "Jouez aux jeux du jour comme d’habitude : vos résultats arrivent ici tout seuls.";
export const playingAs = (name: Node) => rich`Vous jouez en tant que ${name}`;
export const privateLabel = "Privé";
export const puzzles = "Jeux";
export const qrCode = "Code QR";
export const reallyDelete = "Vraiment supprimer ?";
export const reallyDeleteIt = "Vraiment le supprimer ?";
export const reallyErase = "Vraiment effacer ?";
export const reallyEraseItForGood = "L’effacer définitivement ?";
export const reallyEraseTheirResults = "Vraiment effacer ses résultats ?";
export const reallyForget = "Vraiment oublier ?";
export const reallyLeave = "Vraiment quitter ?";
export const reallyRemove = "Vraiment retirer ?";
export const removeFromTheClub = "Retirer du club";
export const removeItFromThisBrowser = "Le retirer de ce navigateur";
export const removedWithTheirResults = "Membre retiré, avec ses résultats.";
export const removedYouCanRestore = (daysToRestore: number) =>
  plural(daysToRestore, {
    one: `Membre retiré. Vous pouvez le restaurer dans « Anciens membres » pendant ${daysToRestore} jour.`,
    other: `Membre retiré. Vous pouvez le restaurer dans « Anciens membres » pendant ${daysToRestore} jours.`,
  });
export const rename = "Renommer";
export const renameClub = "Renommer le club";
export const renamed = "Nom modifié.";
export const restore = "Restaurer";
export const restoreTheClub = "Restaurer le club";
export const restoredWithTheirResults =
  "Membre restauré, avec ses résultats. Si son départ était volontaire, donnez-lui un lien de retour.";
export const setATask = "Donner un devoir";
export const setTheTask = "Donner le devoir";
export const shareTable = "Partager le tableau";
export const signOutTheirDevices = "Déconnecter ses appareils ?";
export const signedOut = "Session fermée";
export const someOfYourResults = "Certains de vos résultats sont en attente d’envoi.";
export const standings = "Classement";
export const stopManagingOnThisBrowser = "Ne plus gérer sur ce navigateur";
export const switchPlayer = "Changer de profil";
export const table = "Tableau";
export const thatLinksKeyDoesnt =
  "La clé de ce lien ne fonctionne pas. Il est peut-être tronqué, ou remplacé par un lien plus récent.";
export const theClubIsRestored = "Le club est restauré.";
export const theClubNoLonger =
  "Le club ne reconnaît plus la clé de ce navigateur. Réinscrivez-vous, ou demandez au responsable un lien de retour.";
export const theDayAfter = "Jour suivant";
export const theDayBefore = "Jour précédent";
export const theFeaturedDailies = "Thème du jour";
export const theTaskIsDeleted = "Le devoir est supprimé.";
export const theTaskIsSet =
  "Le devoir est donné. Les membres le trouveront ici et dans « Aujourd’hui ».";
export const thisBrowserHasForgotten = "Ce navigateur a oublié votre profil.";
export const thisBrowserHasForgottenYourPlace =
  "Ce navigateur a oublié votre profil. Le responsable peut vous donner un lien de retour.";
export const thisBrowserIsSigned = "Ce navigateur est déconnecté du club : rien n’est envoyé.";
export const thisBrowserNoLonger = "Ce navigateur ne gère plus le club.";
export const thisBrowserWontRemember =
  "Ce navigateur ne retiendra pas le club. Copiez son lien de gestion avant de partir.";
export const thisBrowserWontRememberYou = (id: string) =>
  `Ce navigateur ne se souviendra pas de vous. Gardez ce lien vers votre profil : ${id}`;
export const thisClubIsNot = "Ce club n’accepte pas de nouveaux membres.";
export const thisDoesntCountAs =
  "Cette partie ne compte pas comme devoir, car elle n’a pas été commencée sous votre nom dans le club. Ouvrez le lien du club et faites le devoir depuis cette page.";
export const thisTaskIsWithdrawn =
  "Ce devoir est annulé, car sa liste a été modifiée ou supprimée. Plus personne ne peut le faire.";
export const thisWeek = "Cette semaine";
export const today = "Aujourd’hui";
export const wasDue = (date: string) => `Était pour le ${date}`;
export const dateRange = (week: string, week2: string) => `Du ${week} au ${week2}`;
export const welcomeBack = "Bon retour parmi nous.";
export const whoIsItFor = "Pour qui ?";
export const whoIsPlaying = "Qui joue ?";
export const withdrawn = "Annulé";
export const yetToPlay = (list: Node) => rich`Pas encore joué : ${list}`;
export const you = "Vous";
export const youAre = (name: Node) => rich`Vous êtes ${name}`;
export const youAreInEach =
  "Vous êtes membre. Chaque jeu du jour terminé ici est envoyé automatiquement.";
export const youCanRestoreADeleted = (daysToRestore: number) =>
  plural(daysToRestore, {
    one: `Un club supprimé peut être restauré pendant ${daysToRestore} jour. Un club inutilisé pendant 13 mois est effacé.`,
    other: `Un club supprimé peut être restauré pendant ${daysToRestore} jours. Un club inutilisé pendant 13 mois est effacé.`,
  });
export const youHaveLeft = "Vous avez quitté le club.";
export const youHaveLeftAndYourResults = "Vous avez quitté le club, et vos résultats sont effacés.";
export const youOwnIt = "Vous le gérez";
export const youOwnThisClub =
  "Vous êtes responsable de ce club. Gardez son lien de gestion en lieu sûr : un navigateur peut l’oublier.";
export const yourNickname = "Votre pseudo";
export const yourResultIsWaiting = "Votre résultat attend ici et sera envoyé automatiquement.";
export const yourResultsAreKept =
  "Vos résultats sont conservés ici et seront envoyés automatiquement.";
export const yourWasntCountedBecause = (game: string) =>
  `Votre partie de ${game} n’a pas été comptée, car le club retient une autre de vos tentatives.`;
export const yourWasntCountedBecauseItCounts = (game: string) =>
  `Votre partie de ${game} n’a pas été comptée, car elle compte pour un autre membre.`;
export const yourWasntCountedBecauseItIsnt = (game: string) =>
  `Votre partie de ${game} n’a pas été comptée, car ce n’est ni un jeu du jour de ce club, ni un devoir tel qu’il a été donné.`;
export const yourWasntCountedBecauseTheSite = (game: string) =>
  `Votre partie de ${game} n’a pas été comptée, car le site n’a pas pu lire sa sauvegarde.`;
export const eachDailyWonScores = (win: number, best: number) =>
  `Le score additionne les scores du jour, sur 100. Les points comptent les victoires : ${win} par jeu du jour gagné, et ${best} de plus pour le meilleur résultat du club.`;
export const points = "Points";
export const score = "Score";
export const yourPlace = (place: number, players: number) =>
  plural(
    place,
    {
      one: `Vous êtes à la ${place}re place sur ${players}`,
      other: `Vous êtes à la ${place}e place sur ${players}`,
    },
    "ordinal",
  );
export const addAClassList = "Ajouter des élèves";
export const addTheNames = "Ajouter les noms";
export const allLearned = "Tout est appris";
export const aNameOpens =
  "Chaque nom ouvre la fiche de l’élève. Le devoir le plus récent vient en premier.";
export const anyoneWithTheCodeSees =
  "Tant que les inscriptions sont ouvertes, quiconque a le code ou le lien voit les noms que personne n’a choisis. Les prénoms suffisent.";
export const areYou = (name: string) => `Êtes-vous ${name} ?`;
export const asLastSeen = (why: string) =>
  `${why} Voici le club tel qu’il était à votre dernière visite.`;
export const backToTheClub = "Retour au club";
export const bestTryCounts = "Le meilleur essai compte";
export const cardsToWorkOn = "Cartes à travailler";
export const changeDates = "Modifier les dates";
export const changeTheCode = "Changer le code";
export const chooseAClass = "Cochez au moins une classe.";
export const chooseAName = "Choisissez un nom";
export const chooseTheirOtherName = "Choisissez d’abord son autre nom.";
export const classCode = "Code de classe";
export const classes = "Classes";
export const copyItsLink = "Copier son lien";
export const copyTheNames = "Copier les noms";
export const dailyPuzzles = "Jeux du jour";
export const done = "Faits";
export const downloadTheSpreadsheet = "Télécharger le tableau";
export const forAClass = "Pour une classe";
export const gaveUpList = (list: Node) => rich`Commencé puis abandonné : ${list}`;
export const getAClassCode = "Créer un code de classe";
export const giveEachTheirOwn =
  "Découpez-les et donnez à chaque élève le sien. Il permet de se connecter sur tout appareil.";
export const goToAndType = (address: string) => `Allez sur ${address} et saisissez`;
export const handedIn = (name: string) => `Devoir rendu pour ${name}.`;
export const itIsOnYourSlip =
  "Il figure sur votre coupon, ou sur la page du club sur votre autre appareil. Le responsable l’a aussi.";
export const itLetsYouIn = "Il vous ouvre ce club sur un autre appareil. Gardez-le pour vous.";
export const itsDeckIsGone = "La liste de ce club a été supprimée : il n’a plus de jeux du jour.";
export const joinedBefore = "J’ai un code personnel";
export const joinedTwice = "Inscription en double ?";
export const joiningIsClosedButCodes =
  "Inscriptions fermées. Les codes personnels restent valables sur ce lien";
export const learn = "Apprendre";
export const markbook = "Carnet de notes";
export const merged = "Fusion effectuée.";
export const mergeThem = "Fusionner";
export const mergingKeeps = (name: string) =>
  `${name} reçoit les résultats et les appareils des deux, et l’autre nom disparaît. C’est irréversible.`;
export const missing = "Non rendu";
export const myNameIsntHere = "Mon nom n’y est pas";
export const myPersonalCode = "Mon code personnel";
export const nameIsTakenIfYours = (name: string) =>
  `Le nom ${name} est déjà pris ici. Si c’est vous, utilisez votre code personnel ci-dessous. Sinon, choisissez un autre nom.`;
export const namesAdded = (names: number) =>
  plural(names, { one: `${figure(names)} nom ajouté.`, other: `${figure(names)} noms ajoutés.` });
export const notDoneYet = "À refaire";
export const oneNameALine = "Noms, un par ligne";
export const onlyItsOwnerCanSee =
  "Cette page est réservée au responsable du club. Ouvrez d’abord son lien de gestion.";
export const otherwiseTheFirst = "Sinon, c’est le premier qui compte.";
export const personalCodeIs = (code: Node) => rich`Code personnel : ${code}`;
export const pickOnlyYourOwn =
  "Ne choisissez que votre propre nom. Ensuite, personne d’autre ne pourra le prendre.";
export const pickYourName = "Choisissez votre nom";
export const print = "Imprimer";
export const printSlips = "Imprimer les coupons";
export const pupil = "Élève";
export const pupilsTypeEachCard = "Les élèves tapent chaque carte jusqu’à ce qu’elle soit juste.";
export const pupilsTypeEachCardThisOpens =
  "Les élèves tapent chaque carte jusqu’à ce qu’elle soit juste. Avec ce devoir, quiconque a le lien de la liste pourra réviser ses cartes.";
export const reallyChangeIt = "Vraiment le changer ?";
export const reallyMerge = "Vraiment fusionner ?";
export const reallyReset = "Vraiment réinitialiser ?";
export const reset = "Réinitialiser";
export const saveTheChanges = "Enregistrer";
export const scanOrGoTo = "Scannez, ou allez sur";
export const seeTheirRecord = "Voir sa fiche";
export const setACopy = "Dupliquer";
export const notSureItIsSetFor = (names: string, why: string) =>
  `Le devoir est donné aux autres classes, mais peut-être pas à ${names}. ${why} Réessayer ne crée aucun doublon.`;
export const starts = "Début";
export const startsDate = (date: string) => `Dès le ${date}`;
export const studyTheCards = "Réviser les cartes";
export const task = "Devoir";
export const tasksDone = (count: string) => `Devoirs faits : ${count}`;
export const thatTaskIsNotOpen = "Ce devoir n’a pas encore commencé, ou a été supprimé.";
export const theDeckCouldNotBeRead =
  "Impossible de lire la liste. Réessayez, ou choisissez-en une autre.";
export const theirOtherName = "Son autre nom";
export const theMarkbookFills =
  "Le carnet de notes se remplit dès que le club a des membres et des devoirs.";
export const theTaskIsChanged = "Le devoir est modifié.";
export const theTaskIsSetFor = (classes: number) =>
  plural(classes, {
    one: `Le devoir est donné à ${figure(classes)} classe.`,
    other: `Le devoir est donné à ${figure(classes)} classes.`,
  });
export const thisTryDoesntCount = "Cet essai ne valide pas le devoir. Vous pouvez recommencer.";
export const titleIfYouLike = "Titre (facultatif)";
export const triesInAll = (tries: number) =>
  plural(tries, { one: `${figure(tries)} essai`, other: `${figure(tries)} essais` });
export const tryForBetter = "Tenter de faire mieux";
export const useMyCode = "Utiliser mon code";
export const wholeClass = "Toute la classe";
export const yesThatIsMe = "Oui, c’est moi";
export const yetToJoin = (names: number) => `Noms pas encore choisis : ${figure(names)}`;
export const yourPersonalCode = "Votre code personnel";
export const game = "Jeu";
export const theirCodeIsNew = "Son code personnel a changé aussi : réimprimez son coupon.";
export const theTaskWasDeleted = "Le devoir a été supprimé : il n’y avait rien à rendre.";
export const youAreInHomework =
  "Vous êtes membre. Vos devoirs s’affichent ici et sont rendus automatiquement.";
export const theFeaturedDailiesIn = (language: string) => `Thème du jour (${language})`;
